#pragma once

#include <array>
#include <cstdint>

#include "simcore/formats/layouts/godot/godot_scene.h"

namespace aislelab {

/// A shape in the physics world, and the layers that it is on: bit 0 is layer 1.
struct GodotCollider {
    Shape shape;
    std::uint32_t layers = 0;
    bool is_one_way = false;
};

/// The value of a `collision_layer`, which is 1 unless it is set.
std::uint32_t physics_layers(const GodotValue& value);

/// A source, a place in its atlas, and an alternative.
using GodotTileId = std::array<int, 4>;

struct GodotCell {
    Coord at;
    GodotTileId tile{};
    Transform flip = {};
};

/// A TileMapLayer, or one layer of the older TileMap.
struct GodotTileLayer {
    std::string name;
    std::vector<GodotCell> cells;
    bool is_enabled = true;
    bool collides = true;
};

/// Empty for any other node. Throws InputError for damaged data.
std::vector<GodotTileLayer> tile_layers_of(const SceneNode& node);

struct GodotTileSet {
    /// Refuses tiles that are not square to the axes. With no resource, it is empty.
    GodotTileSet(const GodotResource& resource, GodotProject& project);

    Vec2 tile_size{16, 16};
    /// From the middle of the cell.
    std::map<GodotTileId, std::vector<GodotCollider>> colliders;
    /// The scenes of tiles that are scenes.
    std::map<GodotTileId, SceneNode::Set> scenes;

    [[nodiscard]] Box box_of(Coord cell) const {
        const Vec2 low{cell.column * tile_size.x, cell.row * tile_size.y};
        return {low, low + tile_size};
    }
};

}  // namespace aislelab
