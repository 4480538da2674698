#include "simcore/bots/pan.h"

#include "simcore/bots/bearings.h"

namespace aislelab {
namespace {

/// Seconds between two looks at a sweep, beyond which it may have turned twice.
constexpr double longest_pan_gap = 1;

}  // namespace

void Pan::record(double facing, double time, const GuardTuning& guard) {
    const double seconds = time - seen_at_;
    if (seen_at_ < 0) {
        least_ = most_ = facing_ = facing;
    }
    const double turn = turn_between(facing_, facing);
    const double rate = 2 * guard.pan_angle / guard.pan_time;
    const bool was_watched = seen_at_ >= 0 && seconds <= longest_pan_gap && rate > 0;
    if (was_watched && turning_ != 0 && turning_ * turn < 0.8 * rate * seconds) {
        const double before_turning = (seconds + turning_ * turn / rate) / 2;
        turned_at_ = seen_at_ + before_turning;
        turning_point_ = facing_ + turning_ * rate * before_turning;
        side_ = turning_;
        turning_ = -turning_;
    } else if (was_watched && std::abs(std::abs(turn) - rate * seconds) < 0.2 * rate * seconds) {
        turning_ = turn > 0 ? 1 : -1;
    } else {
        turning_ = 0;
    }
    facing_ += turn;
    seen_at_ = time;
    least_ = std::min(least_, facing_);
    most_ = std::max(most_, facing_);
}

double Pan::facing_at(double time, const GuardTuning& guard) const {
    const double sweeps = (time - turned_at_) / guard.pan_time;
    const double back = 1 - std::abs(2 * (sweeps - std::floor(sweeps)) - 1);
    return turning_point_ - side_ * guard.pan_angle * back;
}

}  // namespace aislelab
