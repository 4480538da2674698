#pragma once

#include "simcore/formats/layouts/legend.h"
#include "simcore/formats/layouts/tiled_map.h"

namespace aislelab {

/// What a tile or object stands for, if that is known, and the name that said so.
struct TiledMeaning {
    std::optional<char> letter;
    std::string_view name;

    [[nodiscard]] bool is_stated() const { return letter || !name.empty(); }
};

// By the rules in docs/layouts.md. A meaning keeps a view of the labels.
TiledMeaning layer_meaning(const TiledLayer& layer, Legend& legend);
TiledMeaning tile_meaning(const TileRef& tile, Legend& legend);
TiledMeaning object_meaning(const TiledObject& object, Legend& legend);

}  // namespace aislelab
