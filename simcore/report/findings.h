#pragma once

#include <cmath>

#include "simcore/figures/chart_request.h"
#include "simcore/figures/figure.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

/// What a sweep shows, in plain sentences worked out from its runs. A difference is called one only
/// where the 95% limits of its two ends do not overlap.
std::vector<std::string> findings_of(const Database& database, const StoredSweep& sweep);

/// The one of those that a chart shows; empty if there is none.
std::string chart_finding(const Database& database, const StoredSweep& sweep,
                          const ChartRequest& request);

/// The persona that a one-line finding speaks of.
std::string typical_persona(const SweepSpec& spec);

/// "42%".
std::string percent(double share);

/// Whether the limits of the two do not overlap.
bool differ(const PlotPoint& a, const PlotPoint& b);

/// What one axis does from end to end, on the night and at the corner of the grid where it does
/// most.
struct AxisEffect {
    PlotPoint from;
    PlotPoint to;
    /// The axis's label, and its values at the two ends.
    std::string label;
    std::string from_text;
    std::string to_text;
    /// The other axes, as `--at` takes them.
    std::vector<std::string> held;

    [[nodiscard]] std::pair<bool, double> size() const {
        return {differ(from, to), std::abs(to.y.value - from.y.value)};
    }
};

/// Nothing until two of its values have been played.
std::optional<AxisEffect> axis_effect(const Database& database, const StoredSweep& sweep,
                                      const Axis& axis);

/// How one persona fares over the nights.
struct Portrait {
    Figure funnel;
    Figure causes;
    /// The largest drop, any rise, the targets missed, the commonest catch and the campaign.
    std::vector<std::string> findings;
};

Portrait portrait_of(const Database& database, const StoredSweep& sweep,
                     const std::string& persona);

}  // namespace aislelab
