#pragma once

#include <cmath>

#include "simcore/stats/intervals.h"

// Running trials until a proportion is known well enough.
namespace aislelab {

/// Whether the Wilson interval is no wider than plus or minus `precision`.
inline bool is_precise(double successes, double trials, double precision) {
    if (trials <= 0) {
        return false;
    }
    const Estimate share = wilson(successes, trials);
    return share.high - share.low <= 2 * precision;
}

/// Enough trials for any proportion.
inline double trials_for_precision(double precision) {
    return std::ceil(z_95 * z_95 / (4 * precision * precision));
}

}  // namespace aislelab
