#pragma once

#include <span>

#include "simcore/world/layout.h"

// A plan as the tiles, layers and objects of a Tiled map, ready to be spelt as XML or as JSON.
namespace aislelab {

inline constexpr int drafted_tile_pixels = 32;

struct DraftProperty {
    std::string name;
    /// Tiled's name for it: string, int, float, bool or object.
    std::string_view type;
    std::string value;
};

struct DraftTile {
    std::string class_name;
    /// As RRGGBB.
    std::string colour;
    std::vector<DraftProperty> properties = {};
};

struct DraftTileLayer {
    std::string_view name;
    double opacity = 1;
    /// A line of gids for each row, with commas between all.
    std::string gids;
};

struct DraftObject {
    std::string name;
    std::string_view class_name;
    /// One for a point, and more for a polyline.
    std::vector<Coord> squares;
    std::vector<DraftProperty> properties = {};
    /// The two squares are the corners of a rectangle.
    bool is_rectangle = false;
};

struct DraftObjectLayer {
    std::string_view name;
    std::vector<DraftObject> objects;
};

struct TiledDraft {
    /// A tile's gid is its place here, from 1.
    std::vector<DraftTile> tiles;
    std::vector<DraftTileLayer> tile_layers;
    /// An object's id is its place among those of all these layers, from 1.
    std::vector<DraftObjectLayer> object_layers;
    std::vector<DraftProperty> properties;
};

/// Throws InputError for a name that is too long to be read back.
TiledDraft tiled_draft_of(const Layout& layout, std::span<const Fixture> fixtures);

}  // namespace aislelab
