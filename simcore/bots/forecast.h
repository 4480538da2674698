#pragma once

#include "simcore/bots/pan.h"
#include "simcore/bots/whereabouts.h"

namespace aislelab {

/// Where a bot expects one guard or camera to be, and to face, while it is not after the player.
class Forecast {
public:
    /// Keeps references to all three.
    Forecast(const Floor& floor, const Mind& mind, const HunterModel& model);

    /// Begins an attempt, or a new life in one, with the time at which the hunters started from
    /// their posts if the bot can tell. With `remembers`, it keeps the patrol and the post, and
    /// expects the round to be timed as it was before.
    void start(std::optional<double> started_at, bool remembers);

    /// A camera that is drawn on the plan.
    void know_camera(Square square, double facing);
    /// Returns whether the hunter is not where, or as, it was expected.
    bool see(const HunterInView& seen, double time);
    /// It is only heard, at about this square; or with `facing`, its meter's cue gave it away.
    void guess(Square square, double time, std::optional<double> facing);
    /// It has half noticed the player at `lead`, and will come to look.
    void expect_suspicion(Square lead, double time);
    /// It has lost the player, whom it last saw at `lead`.
    void expect_search(Square square, Square lead, double time);
    /// For this long it has not been where it would have been seen or heard. Returns whether that
    /// changes the forecast by enough to matter.
    bool miss(double seconds, double time);
    /// With no sign of a guard for a while, the bot takes it to be somewhere on its round again.
    /// Returns whether it has just done so.
    bool lapse(double time);
    /// A decoy will land there at that time; no_square for none.
    void lure(Square spot, double time);

    /// Writes the poses from `time` to `horizon` seconds later, of the likeliest course and of
    /// any other with at least `least_chance`.
    void renew(double time, double horizon, double least_chance);
    [[nodiscard]] std::span<const Pose> poses() const { return poses_; }
    /// Null if the bot has no idea where it is then.
    [[nodiscard]] const Pose* expected(double time) const;

    [[nodiscard]] const Patrol& patrol() const { return patrol_; }
    /// It is taken to be going about its round, and its whereabouts are to be tracked.
    [[nodiscard]] bool is_on_round() const {
        return whereabouts_.likeliest() != nullptr && lure_ == no_square;
    }
    Whereabouts& whereabouts() { return whereabouts_; }
    [[nodiscard]] Alertness alertness(double time) const;
    [[nodiscard]] bool is_camera() const { return last_.camera; }
    [[nodiscard]] bool is_down() const { return last_.down; }
    /// It has stood for longer than any guard pauses.
    [[nodiscard]] bool keeps_post() const;
    [[nodiscard]] Square last_square() const { return square_; }
    /// The middle of its sweep. Only while it keeps a post.
    [[nodiscard]] double post_facing() const { return pan_.middle(); }
    /// All that the bot has to go by is a sound.
    [[nodiscard]] bool is_only_heard() const { return basis_ == Basis::sound; }
    /// Whether watching it would teach the bot nothing.
    [[nodiscard]] bool is_learnt() const { return learnt_; }
    /// The time of the sign that the forecast starts from.
    [[nodiscard]] double dated() const { return time_; }

private:
    enum class Basis : std::uint8_t { none, plan, sighting, sound, cue, search };

    [[nodiscard]] bool walks() const { return last_.velocity != Vec2{}; }
    [[nodiscard]] bool is_as_expected(const HunterInView& seen, double time) const;
    [[nodiscard]] bool is_suspicious(double time) const {
        return time < suspicious_until_ && last_.alertness == Alertness::agitated;
    }
    void follow_round(const HunterInView& seen, double time);
    [[nodiscard]] bool follows_lure(const HunterInView& seen, double time) const;
    [[nodiscard]] double wait_time() const { return model_->values->hunter.wait_time; }

    // forecast_courses.cpp
    void write_course(PoseWriter& course, double time, double least_chance);
    void write_post(PoseWriter& course) const;
    void write_lure(PoseWriter& course) const;
    void write_suspicion(PoseWriter& course) const;
    void write_search(PoseWriter& course) const;
    void write_disturbed(PoseWriter& course) const;

    const Floor* floor_;
    const Mind* mind_;
    const HunterModel* model_;
    Patrol patrol_;
    Whereabouts whereabouts_;
    Pan pan_;
    std::vector<Pose> poses_;

    Basis basis_ = Basis::none;
    HunterInView last_;
    Square square_ = no_square;
    double facing_ = 0;
    double time_ = 0;
    /// When it was first seen standing where it does, or first heard where it is.
    double since_ = 0;
    /// Seconds by which it is overdue.
    double delay_ = 0;
    double lapsed_at_ = 0;
    /// When the hunters last started from their posts, if that is known.
    std::optional<double> started_at_;
    /// The soonest after such a start that it has been seen walking its round, and how.
    double first_seen_after_ = for_good;
    HunterInView first_seen_;
    bool was_disturbed_ = false;
    double suspicious_until_ = 0;
    Square lead_ = no_square;
    Square lure_ = no_square;
    /// Where it was, and its bearing, when the decoy was thrown; and when that lands.
    Pose lured_from_;
    bool learnt_ = false;
};

}  // namespace aislelab
