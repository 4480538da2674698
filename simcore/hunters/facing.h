#pragma once

#include "simcore/tuning/tuning.h"
#include "simcore/world/angles.h"

namespace aislelab {

/// Which way a hunter faces: turning at its rate, or panning from side to side.
class Facing {
public:
    /// Keeps a reference to the tuning.
    explicit Facing(const Tuning& tuning) : tuning_(&tuning) { retune(); }

    void retune() {
        const GuardTuning& guard = tuning_->guard;
        turn_ = unit_at(std::min(180.0, guard.turn_rate * tuning_->sim.tick_seconds()));
        keeps_up_with_pan_ = 2 * guard.pan_angle / guard.pan_time < 0.99 * guard.turn_rate;
    }

    void set(Vec2 direction) {
        direction_ = direction;
        turning_ = follows_pan_ = false;
        settled_ = true;
    }

    /// One tick's turn towards a unit vector.
    void turn_towards(Vec2 aim) {
        const Vec2 before = direction_;
        set(turned_towards(direction_, aim, turn_));
        turning_ = direction_ != aim && tuning_->guard.turn_rate > 0;
        settled_ = direction_ == aim || direction_ == before;
    }

    /// One tick's turn of a hunter that has stood since the tick `since`, and rests facing
    /// `middle`.
    void pan(Vec2 middle, int since, int tick) {
        middle_ = middle;
        since_ = since;
        if (tuning_->guard.pan_angle == 0) {
            turn_towards(middle);
            return;
        }
        const Vec2 aim = pan_on(tick);
        turn_towards(aim);
        follows_pan_ = settled_ = direction_ == aim && keeps_up_with_pan_;
    }

    /// At the end of a tick that it has played or slept through.
    [[nodiscard]] Vec2 on(int tick) const { return follows_pan_ ? pan_on(tick) : direction_; }
    void catch_up(int tick) { direction_ = on(tick); }
    /// At the end of the last tick that it played or caught up with.
    [[nodiscard]] Vec2 direction() const { return direction_; }

    /// It is turning at its full rate.
    [[nodiscard]] bool is_turning() const { return turning_; }
    [[nodiscard]] bool follows_pan() const { return follows_pan_; }
    /// How far a pan turns it on each tick.
    [[nodiscard]] double pan_radians() const {
        const GuardTuning& guard = tuning_->guard;
        return guard.pan_angle / guard.pan_time * tuning_->sim.tick_seconds() * std::numbers::pi /
               90;
    }
    /// on() holds for as long as its aim stays the same.
    [[nodiscard]] bool is_settled() const { return settled_; }

private:
    /// Out to one side, across to the other and back, evenly.
    [[nodiscard]] Vec2 pan_on(int tick) const {
        const GuardTuning& guard = tuning_->guard;
        const double turns = (tick - since_) * tuning_->sim.tick_seconds() / guard.pan_time + 0.25;
        return rotated(middle_, unit_at(guard.pan_angle *
                                        (0.5 - 2 * std::abs(turns - std::floor(turns) - 0.5))));
    }

    const Tuning* tuning_;
    /// The cosine and sine of the turn that one tick allows.
    Vec2 turn_;
    Vec2 direction_{1, 0};
    Vec2 middle_;
    int since_ = 0;
    bool keeps_up_with_pan_ = false;
    bool turning_ = false;
    bool follows_pan_ = false;
    bool settled_ = true;
};

}  // namespace aislelab
