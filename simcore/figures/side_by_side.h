#pragma once

#include "simcore/figures/selection.h"
#include "simcore/formats/game/game_save.h"
#include "simcore/sweep/runner.h"

namespace aislelab {

/// How one version of a game went on one night.
struct VersionNight {
    Estimate rate;
    /// The share of runs that ran out of time.
    double timeouts = 0;
    /// Less the first version's rate, paired by bot. Nothing for the first, or if it has no such
    /// night.
    std::optional<Estimate> change = {};
    /// Against this version's own target for the persona; nothing without one.
    std::optional<TargetVerdict> target = {};
    /// A later version has the first one's plan and values on this night.
    bool is_unchanged = false;
};

/// "Targets: 1 met, 2 too close to call"; empty if there are none.
std::string target_tally(const std::vector<VersionNight>& nights);

struct SideBySide {
    /// A difficulty curve for each version. A value's `origin.point` is its version, from 1.
    Figure figure;
    /// By version, and then by night.
    std::vector<std::vector<VersionNight>> versions;
    int bots = 0;
};

/// Plays every version with the bots that a LiveCurve uses, and reports after each round, the last
/// time with `most_bots`. Once `control` is stopped it reports nothing more.
void play_side_by_side(const std::vector<Variant>& versions, const std::string& persona,
                       int most_bots, const RunControl& control,
                       const std::function<void(SideBySide)>& report);

}  // namespace aislelab
