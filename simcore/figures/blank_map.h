#pragma once

#include "simcore/figures/figure.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// The plan's fixtures and markers, with no counts or readings.
FloorMap blank_map(const Grid& grid);

}  // namespace aislelab
