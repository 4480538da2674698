#pragma once

#include "simcore/formats/layouts/godot/godot_nodes.h"

namespace aislelab {

/// What the node stands for; no letter if nothing. A scene has hundreds of names that were never
/// meant for a plan, so without a mapping only a few are taken at their word.
Meaning meaning_of_node(const SceneNode& node, Legend& legend);

/// A plain Node or Node2D that only groups others, and so passes its meaning down to them.
bool is_container(const SceneNode& node);

/// The marker or place that a node stands for. `meaning` says which.
Thing thing_of_node(const SceneNode& node, const Meaning& meaning, const GodotScene& scene,
                    Drawing& drawing);

}  // namespace aislelab
