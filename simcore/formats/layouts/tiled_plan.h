#pragma once

#include "simcore/formats/layouts/legend.h"
#include "simcore/formats/layouts/tiled_map.h"

namespace aislelab {

/// Gives each tile and object its meaning, by the rules in docs/layouts.md. Names that have none
/// are left with the legend as unmapped, and draw nothing.
Layout plan_of(const TiledMap& map, Legend& legend);

}  // namespace aislelab
