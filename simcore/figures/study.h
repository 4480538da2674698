#pragma once

#include "simcore/figures/chart_request.h"
#include "simcore/formats/game/sweep_options.h"

// The default study: what a new user sees first, in the window or as files.
namespace aislelab {

/// A value that the study sweeps.
struct StudyLever {
    std::string file_stem;
    std::string title;
    std::string key;
    /// As `--vary` takes it.
    std::string axis;
};

inline constexpr std::size_t most_study_levers = 4;

/// The values that matter most in this kind of game: those of sight where hunters look in one
/// direction, and otherwise those of a chase.
std::vector<StudyLever> study_levers(const Game& game);

/// The difficulty curve, and a sweep for each lever. `overrides` apply to all of them.
std::vector<SweepSpec> study_sweeps(const SweepOptions& overrides);

struct StudyChart {
    std::string file_stem;
    /// Its place in study_sweeps().
    std::size_t sweep = 0;
    ChartRequest request;
};

/// The study's charts, the difficulty curve first.
std::vector<StudyChart> study_charts(const Game& game);

}  // namespace aislelab
