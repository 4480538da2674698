#pragma once

#include "simcore/sim/recorder.h"

namespace aislelab {

/// The hunter's side of a stretch: what it senses and how it moves, for as long as neither can
/// change. Its arithmetic is that of Senses, EyeContact and hunter_speed(), in the same order.
class HunterCourse {
public:
    /// What changes on every tick.
    struct Glide {
        Vec2 position;
        /// Metres before it might leave its square or end its leg.
        double room = 0;
        /// Squared, and not yet recorded.
        double closest = 0;
    };

    /// What changes on every tick too, while minds_eyes().
    struct Gaze {
        double bonus = 0;
        int watched_ticks = 0;
        bool watched = false;
    };

    /// Keeps references to all three.
    HunterCourse(Hunter& hunter, const Presence& player, Recorder& recorder);

    /// Counts its timers up to the end of `tick`.
    void catch_up(int tick);
    /// The night's own phases have played this tick, and the course is void.
    void skip(int tick);

    /// What Hunter::sense() would find, with the player here in the square of their presence.
    [[nodiscard]] Percept perceive(Vec2 player, Vec2 facing);
    /// Whether that percept leaves it as it was. If so, the tick needs only meet_eyes().
    bool carries_on(int tick, const Percept& now);
    /// Otherwise this plays the phase change_state(), and records what happened.
    void change(int tick, const Percept& now);
    /// Plays the phases reroute_if_due() and move() of `tick`.
    void move(int tick, Vec2 player);

    /// The first tick on which perceive() must be called, and the first on which it or move() must.
    [[nodiscard]] int senses_due() const { return senses_due_; }
    [[nodiscard]] int due() const { return std::min(senses_due_, move_due_); }
    /// The player's square or sounds are new on this tick.
    void notice(int tick) { senses_due_ = tick; }

    /// Whether its senses stay as they are with the player at this squared distance.
    [[nodiscard]] bool is_calm_at(double distance_squared) const {
        return distance_squared > near_ && distance_squared <= far_;
    }
    /// Whether its move from this squared distance might be a catch, or the closest yet.
    [[nodiscard]] bool is_close(double distance_squared) const {
        return distance_squared <= close_;
    }
    /// Whether it stays calm, and not close, for this many ticks of a player with this stride.
    [[nodiscard]] bool stays_aloof(Vec2 player, double stride, int ticks) const {
        const double distance = length(hunter_->body_.position() - player);
        const double reach = (ticks + 0.01) * (stride + stride_) + boundary_slack;
        const double least = std::max(0.0, distance - reach);
        const double most = distance + reach;
        return least * least > std::max(near_, close_) && most * most <= far_;
    }
    /// The gaze or the eye bonus may change its speed from tick to tick.
    [[nodiscard]] bool minds_eyes() const { return minds_eyes_; }

    [[nodiscard]] Glide glide() const { return {hunter_->body_.position(), room_, closest_}; }
    void take(const Glide& glide) {
        hunter_->body_.glide_to(glide.position);
        room_ = glide.room;
        closest_ = glide.closest;
    }
    [[nodiscard]] Gaze gaze() const {
        return {hunter_->eye_contact_.bonus_, hunter_->eye_contact_.watched_ticks_,
                hunter_->percept_.watched};
    }
    void take(const Gaze& gaze) {
        hunter_->eye_contact_.bonus_ = gaze.bonus;
        hunter_->eye_contact_.watched_ticks_ = gaze.watched_ticks;
        hunter_->percept_.watched = gaze.watched;
    }
    void note_distance(double distance_squared) { closest_ = std::min(closest_, distance_squared); }

    /// One tick of eye contact, in place of sense().
    void meet_eyes(Gaze& gaze, Vec2 facing, Vec2 to_hunter) const {
        gaze.watched = in_line_ && within_angle(facing, to_hunter, gaze_cosine_);
        gaze.watched_ticks = gaze.watched ? gaze.watched_ticks + 1 : 0;
        if (chasing_) {
            gaze.bonus = gaze.watched ? std::min(most_bonus_, gaze.bonus + bonus_growth_)
                                      : std::max(0.0, gaze.bonus - bonus_decay_);
        }
    }

    /// One tick, in place of move(). False, with the hunter where it was, if move() must play it.
    template <bool MindsEyes>
    bool step(Glide& glide, const Gaze& gaze) const {
        const double stride = MindsEyes ? stride_under(gaze) : stride_;
        glide.room -= stride;
        if (glide.room <= 0) {
            return false;
        }
        glide.position = glide.position + (MindsEyes ? heading_ * stride : velocity_);
        return true;
    }

private:
    [[nodiscard]] double stride_under(const Gaze& gaze) const {
        const double speed = (chasing_ ? speed_ * (1 + gaze.bonus) : speed_) * lunge_;
        return (gaze.watched ? speed * slow_ : speed) * tick_seconds_;
    }

    /// Narrows near_ and far_ to one side of the range, and returns whether that is its inside.
    bool bound_by(Range range, double distance_squared);
    [[nodiscard]] int ticks_to_next_timer() const;
    void count_senses(int tick);
    void count_waiting(int tick);
    void find_pace();
    void find_way();
    /// Returns whether it has somewhere else to go.
    bool reroute(int tick);
    void move_in_full(int tick, Vec2 player);

    Hunter* hunter_;
    const Presence* player_;
    Recorder* recorder_;
    /// By Sound.
    std::array<Range, 5> sound_ranges_;
    Range sight_range_;
    Range gaze_range_;
    double catch_squared_;
    double gaze_cosine_;
    double tick_seconds_;
    double most_bonus_;
    double bonus_growth_;

    // The last ticks counted, and the first on which each phase must be played in full.
    int sensed_until_ = 0;
    int waited_until_ = 0;
    int senses_due_ = 0;
    int change_due_ = 0;
    int move_due_ = 0;
    int repath_due_ = 0;

    /// No range of sight, hearing or gaze that matters ends between these squared distances.
    double near_ = 0;
    double far_ = 0;
    /// See is_close().
    double close_ = 0;
    double closest_;
    /// The player has only to face it to hold it in their gaze.
    bool in_line_ = false;
    bool chasing_ = false;
    bool minds_eyes_ = false;
    bool waits_ = false;
    bool way_is_stale_ = true;
    /// It does not keep to a route in short strides, so no tick can be a step().
    bool steers_ = false;
    double bonus_decay_ = 0;

    // The factors of its speed. The first is 0 while it stays where it is.
    double speed_ = 0;
    double lunge_ = 1;
    double slow_ = 1;
    double stride_ = 0;
    double room_ = 0;
    Vec2 heading_;
    Vec2 velocity_;

    // What holds until change() is next called.
    int items_ = 0;
    /// Every stride is more than nothing and less than half a square.
    bool has_moderate_pace_ = false;
    double state_speed_ = 0;
};

}  // namespace aislelab
