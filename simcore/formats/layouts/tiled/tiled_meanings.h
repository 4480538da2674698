#pragma once

#include "simcore/formats/layouts/tiled/tiled_map.h"

// What a tile or object on a layer stands for, by the rules in docs/importing.md.
namespace aislelab {

Meaning tile_meaning(const TileRef& tile, const TiledLayer& layer, Legend& legend);
Meaning object_meaning(const TiledObject& object, const TiledLayer& layer, Legend& legend);

/// The properties that bear on a tile or object. Each is taken from the first of these that has it:
/// the object (which may be null), its tile, their classes, the layer.
Properties inherited_properties(const TiledLabels* object, const TiledLabels& tile,
                                const TiledLayer& layer);

}  // namespace aislelab
