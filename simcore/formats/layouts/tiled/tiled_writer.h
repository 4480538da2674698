#pragma once

#include <span>

#include "simcore/world/layout.h"

// Maps that need no other file: a tileset with a tile for each fixture, whose class is the
// fixture's name; a layer of those tiles; and a layer with a point for each marker. The plan's
// layers are tile layers too, and its places are points, polylines and rectangles. Every letter of
// the layout must be a fixture's or a marker's.
namespace aislelab {

/// The tiles have plain colours as their pictures.
std::string tmx_text(const Layout& layout, std::span<const Fixture> fixtures);

/// The tiles have no pictures, as this format cannot hold any.
std::string tiled_json_text(const Layout& layout, std::span<const Fixture> fixtures);

}  // namespace aislelab
