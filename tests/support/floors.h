#pragma once

#include "simcore/base/random.h"
#include "simcore/tuning/game.h"
#include "simcore/world/floor.h"

namespace aislelab {

/// AISLE 7, read once.
const Game& shipped_game();

/// A floor of 2 m squares with the shipped fixtures.
Floor floor_of(const Layout& layout, RouteBudget budget = {});

/// Floor with up to `most_clutter` of its squares given to random fixtures. It has no markers, and
/// may have sealed pockets.
Layout scattered_layout(Random& random, int width, int height, double most_clutter);

/// Every square of the plan, row by row.
std::vector<Coord> coords_of(const Layout& layout);

}  // namespace aislelab
