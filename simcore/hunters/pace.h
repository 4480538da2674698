#pragma once

#include <algorithm>

#include "simcore/hunters/state.h"
#include "simcore/senses/event_source.h"
#include "simcore/senses/sleep.h"
#include "simcore/tuning/tuning.h"
#include "simcore/world/body.h"

namespace aislelab {

/// What passes between a hunter and the player that it attends to, on one tick.
struct Percept {
    double distance_squared = 0;
    SoundSet heard = 0;
    bool sees = false;
    /// A player has the hunter in their gaze.
    bool watched = false;
};

/// Everything that the speed formula depends on, besides the tuning.
struct SpeedFactors {
    HunterState state = HunterState::patrol;
    int items = 0;
    double eye_bonus = 0;
    bool watched = false;
    bool lunging = false;
};

/// The speed formula, with all but the eye bonus filled in.
struct SpeedTerms {
    SpeedTerms() = default;
    SpeedTerms(const Tuning& tuning, const SpeedFactors& now) {
        const HunterTuning& hunter = tuning.hunter;
        const double bonuses = hunter.night_multiplier * (1 + hunter.item_bonus * now.items);
        if (now.state == HunterState::chase) {
            base = hunter.chase_speed * bonuses;
            eye_weight = 1;
        } else if (now.state != HunterState::stare) {
            base = now.state == HunterState::stalk ? hunter.stalk_speed : hunter.patrol_speed;
            base *= hunter.bonuses_outside_chase ? bonuses : 1;
        }
        lunge = now.lunging ? tuning.gaze.lunge_factor : 1;
        slow = now.watched && (!now.lunging || tuning.gaze.lunge_keeps_slow)
                   ? tuning.gaze.slow_factor
                   : 1;
    }

    /// In m/s.
    [[nodiscard]] double with(double eye_bonus) const {
        return base * (1 + eye_weight * eye_bonus) * lunge * slow;
    }

    double base = 0;
    double eye_weight = 0;
    double lunge = 1;
    double slow = 1;
};

inline double hunter_speed(const Tuning& tuning, const SpeedFactors& now) {
    return SpeedTerms(tuning, now).with(now.eye_bonus);
}

/// What eye contact has done to a hunter: the eye bonus and the lunge.
class EyeContact {
public:
    explicit EyeContact(const Tuning& tuning) { retune(tuning); }

    void retune(const Tuning& tuning) {
        const GazeTuning& gaze = tuning.gaze;
        growth_ = on_grid(gaze.bonus_rate * tuning.sim.tick_seconds());
        decay_ = on_grid(gaze.bonus_decay * tuning.sim.tick_seconds());
        most_ = on_grid(gaze.bonus_max);
        lunge_after_ = tuning.sim.ticks(gaze.lunge_after);
        lunge_ticks_ = gaze.lunge_enabled ? tuning.sim.ticks(gaze.lunge_time) : 0;
        matters_ =
            gaze.slow_factor != 1 || lunge_ticks_ > 0 || (growth_ > 0 && most_ > 0) || bonus_ > 0;
    }

    /// Whether being watched can change its speed.
    [[nodiscard]] bool matters() const { return matters_; }

    /// Advances one tick. True when a lunge starts on it.
    bool update(HunterState state, const Percept& percept, bool blackout) {
        advance(state, percept, 1);
        lunge_left_ = blackout ? 0 : lunge_left_;
        if (watched_ticks_ <= lunge_after_) {
            return false;
        }
        watched_ticks_ = 0;
        lunge_left_ = lunge_ticks_;
        return true;
    }

    /// Whether the bonus changes its speed on a tick like the last.
    [[nodiscard]] bool ramps(HunterState state, const Percept& percept) const {
        return state == HunterState::chase && bonus_after(state, percept, 1) != bonus_;
    }

    /// For this many more ticks like the last, no lunge starts or ends.
    [[nodiscard]] int steady_ticks(const Percept& percept) const {
        return std::min(
            lunging() ? lunge_left_ - 1 : longest_sleep,
            percept.watched && lunge_ticks_ > 0 ? lunge_after_ - watched_ticks_ : longest_sleep);
    }

    [[nodiscard]] double bonus_after(HunterState state, const Percept& percept, int ticks) const {
        if (percept.watched && state == HunterState::chase) {
            return std::min(most_, bonus_ + growth_ * ticks);
        }
        return percept.sees ? bonus_ : positive_part(bonus_ - decay_ * ticks);
    }

    /// Plays some of those ticks.
    void advance(HunterState state, const Percept& percept, int ticks) {
        bonus_ = bonus_after(state, percept, ticks);
        lunge_left_ = std::max(0, lunge_left_ - ticks);
        watched_ticks_ = percept.watched && lunge_ticks_ > 0 ? watched_ticks_ + ticks : 0;
    }

    [[nodiscard]] double bonus() const { return bonus_; }
    [[nodiscard]] bool lunging() const { return lunge_left_ > 0; }

private:
    /// The nearest multiple of 2^-44. Sums of those are exact, so many ticks can be taken at once.
    static double on_grid(double share) { return (share + 256) - 256; }

    double growth_ = 0;
    double decay_ = 0;
    double most_ = 0;
    int lunge_after_ = 0;
    int lunge_ticks_ = 0;
    bool matters_ = false;
    double bonus_ = 0;
    int watched_ticks_ = 0;
    int lunge_left_ = 0;
};

}  // namespace aislelab
