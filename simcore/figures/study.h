#pragma once

#include "simcore/figures/chart_request.h"
#include "simcore/formats/game/sweep_options.h"

// The default study: what a new user sees first, in the window or as files.
namespace aislelab {

/// The difficulty curve, and the sweeps of chase speed, sprint speed, chase range and stamina.
/// `overrides` apply to each of them.
std::vector<SweepSpec> study_sweeps(const SweepOptions& overrides);

struct StudyChart {
    std::string_view file_stem;
    std::string_view title;
    /// Its place in study_sweeps().
    std::size_t sweep = 0;
    ChartRequest request;
};

/// The study's charts, the difficulty curve first.
std::vector<StudyChart> study_charts();

}  // namespace aislelab
