#pragma once

#include <algorithm>

#include "simcore/world/geometry.h"

// The arithmetic of sleep. An agent works out how long nothing can change for it, and is left alone
// until then. Every such figure may be too short, and must never be too long.
namespace aislelab {

/// Stands for "no end in sight" in a count of ticks, and is safe to add to a tick.
inline constexpr int longest_sleep = 1 << 16;

/// The same in metres.
inline constexpr double unlimited_slack = 1e9;

/// The whole ticks in `ticks`, from 0 to longest_sleep.
inline int whole_ticks(double ticks) {
    return static_cast<int>(std::clamp<double>(ticks, 0, longest_sleep));
}

/// How many ticks a margin is sure to outlast, if it shrinks by at most `rate` on each. The margin
/// is cut by far more than any rounding.
inline int ticks_within(double margin, double rate) {
    return whole_ticks((margin - 1e-6) / (rate + 1e-12));
}

/// The squared distances between which no range that matters ends.
struct Band {
    double low = 0;
    double high = unlimited_slack * unlimited_slack;

    /// Keeps to the side of `range` that `distance` is on. True if that is its inside.
    bool split(double range, double distance) {
        if (distance <= range + boundary_slack) {
            high = std::min(high, (range - 1e-6) * std::abs(range - 1e-6));
            return true;
        }
        low = std::max(low, (range + 1e-6) * (range + 1e-6));
        return false;
    }

    [[nodiscard]] bool holds(double squared) const { return squared > low && squared < high; }
};

}  // namespace aislelab
