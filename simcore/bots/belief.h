#pragma once

#include "simcore/bots/forecast.h"
#include "simcore/bots/known_layout.h"
#include "simcore/world/body.h"

namespace aislelab {

/// What one observation holds of one hunter.
struct Signs {
    const HunterInView* seen = nullptr;
    const HunterHeard* heard = nullptr;
    /// The rough direction of its meter's cue.
    std::optional<Vec2> cue = std::nullopt;

    [[nodiscard]] bool stung() const { return heard != nullptr && heard->stung; }
};

/// Where a bot thinks one hunter is, and what it thinks it is doing. Between sightings the belief
/// moves as the bot expects the hunter to, and gives way to what the bot sees and hears.
class Belief {
public:
    /// Keeps references to all three.
    Belief(const PlayerModel& player, const Mind& mind, const KnownLayout& known);

    // The members point at each other.
    Belief(const Belief&) = delete;
    Belief& operator=(const Belief&) = delete;

    /// Begins an attempt, or a new life in one. With `remembers`, it keeps the hunter's habits.
    /// `started_at` is as for a forecast.
    void start(double time, std::optional<double> started_at, bool remembers);
    /// Call before the first update, and whenever the hunter's values change.
    void identify(int archetype, const Tuning& own);
    /// Returns whether its forecast has changed.
    bool update(const Observation& now, const Signs& signs, Random& random);

    [[nodiscard]] int archetype() const { return archetype_; }
    [[nodiscard]] const HunterModel& model() const { return model_; }
    [[nodiscard]] const Forecast& forecast() const { return forecast_; }
    Forecast& forecast() { return forecast_; }

    /// The body is meaningful only while this holds.
    [[nodiscard]] bool is_located() const { return state_.located; }
    [[nodiscard]] const Body& body() const { return state_.body; }
    [[nodiscard]] bool is_in_view() const { return state_.in_view; }
    [[nodiscard]] bool is_chasing() const { return state_.chasing; }
    /// It knows where the player is, so what it does next depends on what they do.
    [[nodiscard]] bool pursues() const {
        return state_.located &&
               (state_.chasing || is_leashed() || state_.time < state_.stalks_until);
    }
    /// It goes by its forecast whenever it does not pursue.
    [[nodiscard]] bool has_routine() const { return !is_leashed(); }
    /// 1 at a sighting, falling to 0 as the belief ages.
    [[nodiscard]] double confidence() const;
    [[nodiscard]] double eye_bonus() const { return state_.eye_bonus; }
    /// Its facing as a unit vector, and the degrees by which that may be off.
    [[nodiscard]] std::pair<Vec2, double> facing() const;

    // In seconds.
    [[nodiscard]] double stare_left() const {
        return positive_part(state_.stare_until - state_.time);
    }
    [[nodiscard]] double unseen_for() const { return state_.time - state_.last_exposed; }
    [[nodiscard]] double watched_for() const { return state_.watched_for; }
    [[nodiscard]] double since_last_sign() const { return state_.time - state_.last_sign; }

    /// Whether the bot could hold the hunter in its gaze by turning to it.
    [[nodiscard]] bool in_line_of_gaze(const Observation& now) const;

private:
    /// All that is forgotten between attempts.
    struct State {
        double time = 0;
        Body body = {};
        Vec2 facing = {};
        double last_seen = -for_good;
        double last_sign = 0;
        double last_exposed = 0;
        Square exposed_in = no_square;
        double stare_until = 0;
        double stalks_until = 0;
        double watched_for = 0;
        double eye_bonus = 0;
        /// Since the last sign, how often it was not where it should have been seen or heard.
        int absences = 0;
        double misjudgement = 1;
        bool located = false;
        bool was_exposed = false;
        bool in_view = false;
        bool chasing = false;
    };

    [[nodiscard]] bool is_leashed() const { return model_.leashed && !forecast_.is_camera(); }
    [[nodiscard]] bool has_line_to_player(const Observation& now) const;
    void advance(const Observation& now, double seconds);
    void take_sighting(const Observation& now, const HunterInView& seen, Random& random);
    bool watch(const Observation& now, const Signs& signs);
    bool learn_range(double metres);
    [[nodiscard]] bool is_ruled_out(const Observation& now, const Signs& signs,
                                    Square square) const;
    std::optional<bool> follow_round(const Observation& now, const Signs& signs, double seconds);
    bool follow_routine(const Observation& now, const Signs& signs, double seconds);
    void update_chase(const Observation& now, const Signs& signs, double seconds);

    // belief_search.cpp
    [[nodiscard]] double range_of(const Signs& signs) const;
    [[nodiscard]] bool fits(const Observation& now, const Signs& signs, Square square,
                            Vec2 position) const;
    void reconcile(const Observation& now, const Signs& signs);
    void relocate(const Observation& now, const Signs& signs);

    const PlayerModel* player_;
    const Mind* mind_;
    const KnownLayout* known_;
    State state_;
    int archetype_ = 0;
    HunterModel model_;
    double gaze_cosine_ = 1;
    Forecast forecast_;
};

}  // namespace aislelab
