#pragma once

#include <algorithm>

#include "simcore/tuning/tuning.h"

namespace aislelab {

/// The side-to-side sweep of a camera or a sentry. One turning point tells a bot all of it.
class Pan {
public:
    void record(double facing, double time, const GuardTuning& guard);

    [[nodiscard]] bool is_learnt() const { return side_ != 0; }
    /// Only once it is learnt.
    [[nodiscard]] double facing_at(double time, const GuardTuning& guard) const;
    /// The middle of the bearings seen so far, and how far from it the sweep may reach.
    [[nodiscard]] double middle() const { return (least_ + most_) / 2; }
    [[nodiscard]] double doubt(const GuardTuning& guard) const {
        return std::max(guard.pan_angle / 2, guard.pan_angle - (most_ - least_) / 2);
    }

private:
    double facing_ = 0;
    double seen_at_ = -1;
    double least_ = 0;
    double most_ = 0;
    /// Which way it was last turning, and the side of the known turning point: 1, -1 or 0.
    int turning_ = 0;
    int side_ = 0;
    double turned_at_ = 0;
    double turning_point_ = 0;
};

}  // namespace aislelab
