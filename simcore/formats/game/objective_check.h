#pragma once

#include "simcore/tuning/tuning.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// Throws InputError unless each place stands where a player can, and each lock has its key.
void check_places(const Grid& grid);

/// Throws InputError, naming the file, line and names, unless the steps and the rest of the
/// objective can be done in some order: every place is on the plan, and no key is behind its own
/// door.
void check_objective(const Grid& grid, const Tuning& tuning);

}  // namespace aislelab
