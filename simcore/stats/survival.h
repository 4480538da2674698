#pragma once

#include <optional>
#include <span>
#include <vector>

#include "simcore/stats/intervals.h"

namespace aislelab {

/// What happened at one time. Those censored at a time were still at risk at it.
struct TimeCounts {
    double time = 0;
    double events = 0;
    double censored = 0;
};

struct SurvivalStep {
    double time = 0;
    double at_risk = 0;
    /// The share with no event yet, with log-log limits.
    Estimate survival;
    /// Greenwood's; 0 once survival is.
    double standard_error = 0;
};

/// The Kaplan-Meier estimate after each time with an event. `counts` must be in order of time.
std::vector<SurvivalStep> kaplan_meier(std::span<const TimeCounts> counts);

/// When survival falls to a half; midway to the next event if it is exactly a half until then.
std::optional<double> median_survival(std::span<const SurvivalStep> curve);

}  // namespace aislelab
