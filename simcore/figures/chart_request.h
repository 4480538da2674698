#pragma once

#include <span>
#include <string>
#include <vector>

#include "simcore/figures/figure.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

/// Which chart to draw from a sweep.
struct ChartRequest {
    /// A varied parameter, "night" or "time".
    std::string x = "night";
    /// A second varied parameter, for a heat map.
    std::string y = {};
    std::string metric = "night";
    /// `KEY=VALUE` for varied parameters that are not plotted. Others stay nearest the game's
    /// value.
    std::vector<std::string> at = {};
    /// Lists as the options of those names take them; empty for all that were run.
    std::string nights = {};
    std::string personas = {};
    /// Against a parameter: a line for each persona and a panel for each night, not the reverse.
    bool lines_are_personas = false;
    /// Where a heat map of a share has its contour; by default, the middle of the game's target.
    std::optional<double> contour = {};
};

struct MetricChoice {
    std::string key;
    std::string label;
};

/// What the x axis of this sweep's charts can be.
std::vector<std::string> x_choices(const SweepSpec& spec);

/// What can be charted against `x`. With a spec, only what that sweep has the data for.
std::vector<MetricChoice> metric_choices(std::string_view x, const SweepSpec* spec = nullptr);

/// The newest of the sweeps that suit the request best; null if none does.
const StoredSweep* best_sweep(std::span<const StoredSweep> sweeps, const ChartRequest& request);

/// The same, but throws an InputError that says what can be drawn instead.
const StoredSweep& require_sweep(std::span<const StoredSweep> sweeps, const ChartRequest& request);

/// Throws InputError for a request that the sweep cannot answer.
Figure build_figure(const Database& database, const StoredSweep& sweep,
                    const ChartRequest& request);

}  // namespace aislelab
