#pragma once

#include "simcore/sweep/world_cache.h"
#include "simcore/tuning/sweep_spec.h"

namespace aislelab {

/// For each of a cell's first `bots` bots, the squares that it stepped into on its first attempt,
/// in order, as indices into the plan row by row. Paths are not stored, so these are played again.
std::vector<std::vector<int>> paths_of(const SweepSpec& spec, const Cell& cell, int bots,
                                       WorldCache& worlds);

}  // namespace aislelab
