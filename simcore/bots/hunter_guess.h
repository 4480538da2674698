#pragma once

#include "simcore/bots/driver.h"
#include "simcore/bots/mind.h"
#include "simcore/senses/vision.h"
#include "simcore/world/body.h"

namespace aislelab {

/// Where a bot thinks the hunter is and what it thinks it is doing. Between sightings the guess
/// moves as the bot believes the hunter would, and gives way to what the bot sees and hears.
class HunterGuess {
public:
    /// Keeps references to the floor and the mind.
    HunterGuess(const Floor& floor, const Mind& mind);

    void update(const Observation& now, Random& random);

    /// The position is meaningful only while this holds.
    [[nodiscard]] bool known() const { return known_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] bool chasing() const { return chasing_; }
    /// 1 at a sighting, falling to 0 as the guess ages.
    [[nodiscard]] double confidence() const;
    [[nodiscard]] double eye_bonus() const { return eye_bonus_; }

    // In seconds.
    [[nodiscard]] double stare_left() const { return std::max(0.0, stare_until_ - time_); }
    [[nodiscard]] double unseen_for() const { return time_ - last_exposed_; }
    [[nodiscard]] double watched_for() const { return watched_for_; }
    [[nodiscard]] double since_last_sign() const { return time_ - last_sign_; }

    /// Whether the bot could hold the hunter in its gaze by turning to it.
    [[nodiscard]] bool in_line_of_gaze(const Observation& now) const;

private:
    void advance(const Observation& now, double seconds);
    void take_sighting(const Observation& now, Vec2 seen, Random& random);
    void reconcile(const Observation& now);
    [[nodiscard]] bool fits(const Observation& now, Square square, Vec2 position) const;
    [[nodiscard]] bool sees_player(const Observation& now) const;
    void update_chase(const Observation& now, double seconds);

    const Floor* floor_;
    const Mind* mind_;
    ConeVision view_;
    ConeVision view_in_blackout_;
    ConeVision gaze_;
    Body body_;
    double time_ = 0;
    double last_sign_ = 0;
    double last_exposed_ = 0;
    double stare_until_ = 0;
    double watched_for_ = 0;
    double eye_bonus_ = 0;
    /// Since the last sign, how often it was not where it should have been seen or heard.
    int absences_ = 0;
    double misjudgement_ = 1;
    bool known_ = false;
    bool was_exposed_ = false;
    bool in_view_ = false;
    bool chasing_ = false;
};

}  // namespace aislelab
