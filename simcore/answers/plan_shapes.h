#pragma once

#include <vector>

#include "simcore/world/grid.h"

// Shapes in a plan, as groups of touching squares. `open` says, for each Square, whether it counts.
namespace aislelab {

using SquareGroup = std::vector<Square>;

/// The flagged squares, grouped by touching edges.
std::vector<SquareGroup> touching_groups(const Grid& grid, std::vector<bool> flagged);

/// Passages at most two squares wide and at least two deep, with one way out and no exit in them.
std::vector<SquareGroup> dead_ends(const Grid& grid, const std::vector<bool>& open);

/// Straight runs of at least `length` squares, none of which is next to a corner of cover.
std::vector<SquareGroup> runs_without_cover(const Grid& grid, const std::vector<bool>& open,
                                            int length);

}  // namespace aislelab
