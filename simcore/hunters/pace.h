#pragma once

#include <algorithm>

#include "simcore/hunters/state.h"
#include "simcore/senses/senses.h"

namespace aislelab {

/// Everything that the speed formula depends on, besides the tuning.
struct SpeedFactors {
    HunterState state = HunterState::patrol;
    int items = 0;
    double eye_bonus = 0;
    bool watched = false;
    bool lunging = false;
};

/// The speed formula, in m/s.
inline double hunter_speed(const Tuning& tuning, const SpeedFactors& now) {
    const HunterTuning& hunter = tuning.hunter;
    const double bonuses = hunter.night_multiplier * (1 + hunter.item_bonus * now.items);
    double speed = 0;
    if (now.state == HunterState::chase) {
        speed = hunter.chase_speed * bonuses * (1 + now.eye_bonus);
    } else if (now.state != HunterState::stare) {
        speed = now.state == HunterState::stalk ? hunter.stalk_speed : hunter.patrol_speed;
        speed *= hunter.bonuses_outside_chase ? bonuses : 1;
    }
    if (now.lunging) {
        speed *= tuning.gaze.lunge_factor;
    }
    if (now.watched && (!now.lunging || tuning.gaze.lunge_keeps_slow)) {
        speed *= tuning.gaze.slow_factor;
    }
    return speed;
}

/// What eye contact has done to a hunter: the eye bonus and the lunge.
class EyeContact {
public:
    explicit EyeContact(const Tuning& tuning)
        : growth_(on_grid(tuning.gaze.bonus_rate * tuning.sim.tick_seconds())),
          decay_(on_grid(tuning.gaze.bonus_decay * tuning.sim.tick_seconds())),
          most_(on_grid(tuning.gaze.bonus_max)),
          lunge_after_(tuning.sim.ticks(tuning.gaze.lunge_after)),
          lunge_ticks_(tuning.gaze.lunge_enabled ? tuning.sim.ticks(tuning.gaze.lunge_time) : 0) {}

    /// Advances one tick. True when a lunge starts on it.
    bool update(HunterState state, const Percept& percept, bool blackout) {
        if (percept.watched && state == HunterState::chase) {
            bonus_ = std::min(most_, bonus_ + growth_);
        } else if (!percept.sees) {
            bonus_ = std::max(0.0, bonus_ - decay_);
        }
        lunge_left_ = blackout ? 0 : std::max(0, lunge_left_ - 1);
        watched_ticks_ = percept.watched ? watched_ticks_ + 1 : 0;
        if (watched_ticks_ <= lunge_after_ || lunge_ticks_ == 0) {
            return false;
        }
        watched_ticks_ = 0;
        lunge_left_ = lunge_ticks_;
        return true;
    }

    [[nodiscard]] double bonus() const { return bonus_; }
    [[nodiscard]] bool lunging() const { return lunge_left_ > 0; }

private:
    friend class HunterCourse;

    /// The nearest multiple of 2^-44. Sums of those are exact, so many ticks can be taken at once.
    static double on_grid(double share) { return (share + 256) - 256; }

    double growth_;
    double decay_;
    double most_;
    int lunge_after_;
    int lunge_ticks_;
    double bonus_ = 0;
    int watched_ticks_ = 0;
    int lunge_left_ = 0;
};

}  // namespace aislelab
