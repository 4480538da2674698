#pragma once

#include <map>
#include <optional>
#include <string>

#include "simcore/formats/layouts/drawing/shape.h"
#include "simcore/tuning/import_rules.h"
#include "simcore/world/plan_parts.h"

namespace aislelab {

/// A value that a designer set on a thing: a Tiled property, an LDtk field, a Godot export.
struct Property {
    /// For a reference, the name of what it refers to.
    std::string text = {};
    /// The Thing::id of what it refers to.
    std::string target = {};
    /// The points that it holds or refers to, if they could be a route.
    std::vector<Vec2> path = {};
    RouteOrder order = RouteOrder::loop;
};

/// By their names in small letters.
using Properties = std::map<std::string, Property, std::less<>>;

/// What one property sets, by `[import.properties]`.
struct PropertyRule {
    std::string key;
    /// What a number is multiplied and divided by.
    double times = 1;
    double over = 1;
    /// If there is one, the key takes it when the property is true.
    std::optional<std::string> fixed = std::nullopt;
};

/// Reads KEY, KEY*NUMBER, KEY/NUMBER or KEY=VALUE. Throws InputError for an unknown key.
PropertyRule parse_property_rule(std::string_view text);

/// With each that the rules name replaced by what it sets. Throws InputError.
Properties translated(const Properties& properties, const ImportRules& rules);

/// Reads true, false, 1 or 0; "" is false. Throws InputError, which names the property.
bool parse_truth(std::string_view name, std::string_view text);

}  // namespace aislelab
