#pragma once

#include "simcore/formats/layouts/drawing/drawing.h"
#include "simcore/formats/layouts/godot/godot_tiles.h"

// What single nodes say: their shapes, paths, labels and values. Positions are the world's.
namespace aislelab {

bool is_static_body(const SceneNode& node);

/// Whether it is a body that can move.
bool is_moving_body(const SceneNode& node);

/// The shapes of a body or an area, which are its children's. One that is disabled is left out, and
/// one of a kind that cannot be drawn is listed in the drawing.
std::vector<GodotCollider> colliders_of(const SceneNode& body, const GodotScene& scene,
                                        Drawing& drawing);

/// The outline of a Polygon2D, Line2D or Path2D, with a curve as straight lines between its points.
/// No corners for any other node.
Shape outline_of_node(const SceneNode& node, const GodotScene& scene);

/// A route along a Path2D or Line2D: a loop if its ends meet, and otherwise there and back.
Property route_along(const SceneNode& path, const GodotScene& scene);

/// It goes by its scenes, with or without `.tscn`; `group:NAME`; and its name.
Labels labels_of_node(const SceneNode& node);

/// The names of the nodes above it, but for the root, from the outermost.
Scopes scopes_of_node(const SceneNode& node);

/// For Thing::id.
std::string id_of_node(const SceneNode& node);

/// The numbers, texts, flags and references to nodes that its script exports, and its metadata.
/// Of the values that its own scene gives it, only the plain ones count, and only if asked for.
Properties properties_of_node(const SceneNode& node, const GodotScene& scene, bool with_its_scenes);

}  // namespace aislelab
