#pragma once

#include "simcore/results/played_block.h"

namespace aislelab {

/// Where some runs of one plan went wrong: counts for each square, row by row.
struct PlanHeat {
    std::vector<int> caught;
    /// The times that a hunter gained sight of the player there.
    std::vector<int> seen;

    /// `square_size` is in metres.
    void add(const PlayedBlock& played, const Layout& plan, double square_size);
};

}  // namespace aislelab
