#include "simcore/formats/layouts/places.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/plan_parts_text.h"
#include "simcore/tuning/game.h"

namespace aislelab {
namespace {

void check_room_for_more(std::size_t count, int limit, std::string_view things) {
    if (std::cmp_greater_equal(count, limit)) {
        throw InputError(fmt::format("the limit is {} {}", limit, things));
    }
}

void check_place_name(const std::string& name) {
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
        throw InputError("a name has a control character");
    }
}

/// `noun` is for errors, and `limit` is the most that the list may hold.
template <typename Place>
void add_distinct(std::vector<Place>& places, Place place, std::string_view noun, int limit) {
    check_place_name(place.name);
    if (std::ranges::count(places, place.at, &Place::at) > 0) {
        throw InputError(
            fmt::format("square {},{} already has a {}", place.at.column, place.at.row, noun));
    }
    // The leaves of a wide door share its name.
    if (!std::is_same_v<Place, Door> && !place.name.empty() &&
        std::ranges::count(places, place.name, &Place::name) > 0) {
        throw InputError(fmt::format("the name '{}' is already taken", place.name));
    }
    check_room_for_more(
        places.size(), limit,
        std::is_same_v<Place, Post> ? "hunters and cameras" : fmt::format("{}s", noun));
    places.push_back(std::move(place));
}

void require_place_name(const std::string& name, std::string_view kind) {
    if (name.empty()) {
        throw InputError(fmt::format("this {} needs a name", kind));
    }
}

std::string placed_value_key(const Parameter& parameter) {
    return archetype_key("", parameter).substr(std::string_view("hunters..").size());
}

void set_placed_value(Post& post, const std::string& key, const std::string& text) {
    for (const Parameter& parameter : parameter_table()) {
        if (varies_by_archetype(parameter) && placed_value_key(parameter) == key) {
            located(key, [&] { return parse_value(parameter, Operator::set, text); });
            std::erase_if(post.values, [&](const PlacedValue& value) { return value.key == key; });
            post.values.insert(std::ranges::lower_bound(post.values, key, {}, &PlacedValue::key),
                               {key, text});
            return;
        }
    }
    std::vector<std::string> known{"name", "type", "facing", "wave", "route", "route_order"};
    known.insert(known.end(), placed_value_keys().begin(), placed_value_keys().end());
    throw InputError(fmt::format("a hunter has no key '{}'{}", key, suggestion(key, known)));
}

}  // namespace

void add_post(PlanParts& parts, Post post) {
    if (post.camera && (!post.route.empty() || post.wave > 0)) {
        throw InputError("a camera has no route and no wave, only name, type, facing and values");
    }
    check_place_name(post.archetype);
    add_distinct(parts.posts, std::move(post), "hunter or a camera", limits::hunters);
}

void add_door(PlanParts& parts, Door door) {
    if (!door.shut && !door.key.empty()) {
        throw InputError("a door with a key cannot start open");
    }
    check_place_name(door.key);
    add_distinct(parts.doors, std::move(door), "door", limits::places_of_a_kind);
}

void add_searchlight(PlanParts& parts, Searchlight light) {
    check_room_for_more(parts.searchlights.size(), limits::places_of_a_kind, "searchlights");
    parts.searchlights.push_back(std::move(light));
}

void add_pickup(PlanParts& parts, Spot pickup) {
    require_place_name(pickup.name, "pickup");
    add_distinct(parts.pickups, std::move(pickup), "pickup", limits::pickups);
}

void add_use(PlanParts& parts, Spot use) {
    require_place_name(use.name, "use");
    add_distinct(parts.uses, std::move(use), "use", limits::uses);
}

void add_hiding_place(PlanParts& parts, Spot place) {
    add_distinct(parts.hiding_places, std::move(place), "hiding place", limits::places_of_a_kind);
}

void add_checkpoint(PlanParts& parts, Checkpoint checkpoint) {
    if (checkpoint.covers.size() > limits::places_of_a_kind) {
        throw InputError(
            fmt::format("the limit is {} rectangles in a checkpoint", limits::places_of_a_kind));
    }
    add_distinct(parts.checkpoints, std::move(checkpoint), "checkpoint", limits::checkpoints);
}

void add_area(PlanParts& parts, Area area) {
    require_place_name(area.name, "area");
    check_place_name(area.name);
    auto same = std::ranges::find(parts.areas, area.name, &Area::name);
    if (same == parts.areas.end()) {
        check_room_for_more(parts.areas.size(), limits::areas, "areas");
        same = parts.areas.insert(same, {area.name, {}, std::move(area.origin)});
    }
    for (const Patch& patch : area.patches) {
        check_room_for_more(same->patches.size(), limits::places_of_a_kind,
                            "rectangles in an area");
        same->patches.push_back(patch);
    }
}

const std::vector<std::string>& placed_value_keys() {
    static const std::vector<std::string> keys = [] {
        std::vector<std::string> found;
        for (const Parameter& parameter : parameter_table()) {
            if (varies_by_archetype(parameter)) {
                found.push_back(placed_value_key(parameter));
            }
        }
        return found;
    }();
    return keys;
}

void set_post_property(Post& post, const std::string& key, const std::string& text) {
    if (key == "name") {
        post.name = text;
    } else if (key == "type") {
        post.archetype = text;
    } else if (key == "facing") {
        post.facing = parse_facing(text);
    } else if (key == "wave") {
        post.wave = static_cast<int>(located(key, [&] { return parse_whole_number(text, 0, 2); }));
    } else if (key == "route_order") {
        const auto* order = std::ranges::find(route_order_names, lower_case(text));
        if (order == route_order_names.end()) {
            throw InputError(fmt::format("route_order: '{}' is not one of {}", text,
                                         fmt::join(route_order_names, ", ")));
        }
        post.route_order = static_cast<RouteOrder>(order - route_order_names.begin());
    } else {
        set_placed_value(post, key, text);
    }
}

}  // namespace aislelab
