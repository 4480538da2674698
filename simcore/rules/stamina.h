#pragma once

#include "simcore/senses/sleep.h"
#include "simcore/tuning/tuning.h"
#include "simcore/world/geometry.h"

namespace aislelab {

/// The sprint bar. It is counted in ticks, so that 4 s is exactly 240 of them.
class Stamina {
public:
    /// It starts full.
    explicit Stamina(const Tuning& tuning) : ticks_(tuning.sim.ticks(tuning.player.stamina)) {
        retune(tuning);
    }

    /// Keeps what is in the bar, as far as it fits.
    void retune(const Tuning& tuning) {
        tick_rate_ = tuning.sim.tick_rate;
        full_ = tuning.sim.ticks(tuning.player.stamina);
        regen_ = tuning.player.stamina_regen;
        resume_ = full_ * tuning.player.stamina_resume - boundary_slack;
        delay_ticks_ = tuning.sim.ticks(tuning.player.stamina_delay);
        ticks_at_rest_ = ticks_ = std::min(ticks_, full_);
        rested_for_ = std::min(rested_for_, delay_ticks_);
    }

    [[nodiscard]] bool allows_sprint() const { return !winded_ && ticks_ > 0; }
    [[nodiscard]] bool winded() const { return winded_; }
    [[nodiscard]] double seconds() const { return ticks_ / tick_rate_; }

    /// Each is as that many calls for one tick, provided that only the last may change winded().
    void spend(int ticks) {
        ticks_ -= ticks;
        if (ticks_ <= boundary_slack) {
            ticks_ = 0;
            winded_ = true;
        }
        ticks_at_rest_ = ticks_;
        rested_for_ = 0;
    }
    void rest(int ticks) {
        rested_for_ += ticks;
        if (rested_for_ > delay_ticks_ && (ticks_ < full_ || winded_)) {
            ticks_ = std::min(full_, ticks_at_rest_ + (rested_for_ - delay_ticks_) * regen_);
            winded_ = winded_ && ticks_ < resume_;
        }
    }

    /// For at least this many ticks of sprinting, or of resting, allows_sprint() will not change.
    [[nodiscard]] int steady_ticks(bool sprinting) const {
        if (sprinting) {
            return ticks_within(ticks_, 1);
        }
        if (allows_sprint() || full_ == 0) {
            return longest_sleep;
        }
        return std::max(0, delay_ticks_ - rested_for_) +
               (winded_ ? ticks_within(resume_ - ticks_, regen_) : 0);
    }

private:
    double tick_rate_ = 0;
    double full_ = 0;
    double regen_ = 0;
    double resume_ = 0;
    int delay_ticks_ = 0;
    double ticks_;
    /// What the last sprint left, and how long ago that was.
    double ticks_at_rest_ = 0;
    int rested_for_ = 0;
    bool winded_ = false;
};

}  // namespace aislelab
