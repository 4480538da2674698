#pragma once

#include "simcore/formats/layouts/drawing/drawing.h"
#include "simcore/formats/layouts/tiled/tiled_map.h"

namespace aislelab {

/// Adds the map's tiles and objects to the drawing, from the bottom layer up.
void draw_tiled_map(const TiledMap& map, Legend& legend, Drawing& drawing);

}  // namespace aislelab
