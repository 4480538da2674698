#pragma once

#include "simcore/world/plan_parts.h"

// Adds places to a plan, by the rules and limits that hold in every format. Each throws an
// InputError that names no file.
namespace aislelab {

void add_post(PlanParts& parts, Post post);
void add_door(PlanParts& parts, Door door);
void add_searchlight(PlanParts& parts, Searchlight light);
void add_pickup(PlanParts& parts, Spot pickup);
void add_use(PlanParts& parts, Spot use);
void add_hiding_place(PlanParts& parts, Spot place);
void add_checkpoint(PlanParts& parts, Checkpoint checkpoint);
/// Adds to the area of the same name, if there is one.
void add_area(PlanParts& parts, Area area);

/// The keys that one placed hunter may have a value for, such as `patrol_speed`.
const std::vector<std::string>& placed_value_keys();

/// Sets `name`, `type`, `facing`, `wave`, `route_order`, or one of placed_value_keys().
void set_post_property(Post& post, const std::string& key, const std::string& text);

}  // namespace aislelab
