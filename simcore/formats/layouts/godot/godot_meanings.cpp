#include "simcore/formats/layouts/godot/godot_meanings.h"

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// Whether a name that the user has not mapped is likely to mean what it says.
bool is_taken_at_its_word(const SceneNode& node, const Meaning& meaning, const Labels& labels) {
    if (!labels.fixture.empty() || !labels.part.empty()) {
        return true;
    }
    if (node.owner != nullptr && node.scenes.empty()) {
        return false;
    }
    if (meaning.part() || is_marker_letter(*meaning.letter)) {
        return node.is_2d() && !is_container(node) &&
               meaning.part().value_or(PartKind::checkpoint) == PartKind::checkpoint;
    }
    // Physics layers say better than a name does what a body or a tile stops.
    return node.type == "Polygon2D";
}

/// Its own shapes; or failing those, the shapes of the nearest bodies within it that `is_wanted`.
template <typename Wanted>
void gather_shapes(const SceneNode& node, const GodotScene& scene, Drawing& drawing,
                   const Wanted& is_wanted, std::vector<Shape>& shapes) {
    if (is_wanted(node)) {
        std::vector<GodotCollider> own = colliders_of(node, scene, drawing);
        std::ranges::transform(own, std::back_inserter(shapes), &GodotCollider::shape);
        if (!own.empty()) {
            return;
        }
    }
    for (const SceneNode* child : node.children) {
        drawing.grow(1);
        gather_shapes(*child, scene, drawing, is_wanted, shapes);
    }
}

/// A hunter waits at the start of its route facing the way that it came. Nothing without a route.
std::optional<Vec2> heading_at_post(const Thing& thing) {
    Property route{.path = thing.path, .order = thing.order};
    for (const auto& [name, property] : thing.properties) {
        if (route.path.size() < 2) {
            route = property;
        }
    }
    const std::vector<Vec2>& path = route.path;
    if (path.size() < 2) {
        return std::nullopt;
    }
    return path.front() - (route.order == RouteOrder::loop ? path.back() : path[1]);
}

/// What a hunter's transform may do to its sight, as the properties `facing` and `scale`.
void add_bearing(Thing& thing, const Transform& global, Drawing& drawing) {
    const std::optional<Vec2> heading = heading_at_post(thing);
    const Vec2 ahead = heading.value_or(global.x_axis);
    const double degrees = std::round(std::atan2(ahead.y, ahead.x) * 180 / std::numbers::pi);
    thing.properties.emplace("facing", Property{exact_text(std::fmod(degrees + 360, 360))});
    const double scale = std::sqrt(length(global.x_axis) * length(global.y_axis));
    if (std::abs(scale - 1) > 0.001) {
        thing.properties.emplace("scale", Property{short_text(scale)});
    }
    if (heading && std::min(global.x_axis.x, global.y_axis.y) < 0.99 * scale) {
        drawing.leave_out("how a hunter is turned, mirrored or stretched on its route");
    }
}

/// A body is where its shapes are, which need not be on its origin.
Vec2 position_of_node(const SceneNode& node, const GodotScene& scene, Drawing& drawing) {
    const Vec2 origin = node.global().origin;
    if (!is_moving_body(node)) {
        return origin;
    }
    const std::vector<GodotCollider> own = colliders_of(node, scene, drawing);
    const bool is_near = std::ranges::any_of(own, [&](const GodotCollider& collider) {
        const Box box = collider.shape.box();
        return box.grown(box.size()).touches({origin, origin});
    });
    return own.empty() || is_near ? origin : own.front().shape.box().centre();
}

}  // namespace

bool is_container(const SceneNode& node) {
    return (node.type == "Node" || node.type == "Node2D") && node.scenes.empty() &&
           node.script().empty() && std::ranges::any_of(node.children, [](const SceneNode* child) {
               return !child->type.ends_with("Sprite2D") && child->type != "Label";
           });
}

Meaning meaning_of_node(const SceneNode& node, Legend& legend) {
    const Labels labels = labels_of_node(node);
    const Scopes scopes = scopes_of_node(node);
    Meaning meaning = legend.meaning(labels, scopes);
    // To ignore a script is only to stop listing it.
    if (Meaning by_script =
            legend.meaning_in_map(node.script(), scopes, NameMap::Patterns::of_layers);
        meaning.from != Meaning::From::map &&
        by_script.letter.value_or(Legend::ignored) != Legend::ignored) {
        return by_script;
    }
    const bool counts =
        meaning.letter && node.parent != nullptr &&
        (meaning.from == Meaning::From::own_words ? is_taken_at_its_word(node, meaning, labels)
                                                  : meaning.from != Meaning::From::catch_all);
    if (!meaning.letter && (!labels.fixture.empty() || !labels.part.empty())) {
        legend.add_unmapped(meaning.label, node.line);
    }
    return counts ? meaning : Meaning();
}

Thing thing_of_node(const SceneNode& node, const Meaning& meaning, const GodotScene& scene,
                    Drawing& drawing) {
    const std::optional<PartKind> part = meaning.part();
    const bool walks = meaning.letter == marker::hunter || part == PartKind::post;
    Thing thing{node.origin, node.line, node.name, id_of_node(node),
                position_of_node(node, scene, drawing)};
    thing.properties = properties_of_node(node, scene, walks || part);
    gather_shapes(node, scene, drawing, is_static_body, thing.shapes);
    if (part == PartKind::door) {
        thing.properties.emplace("shut", Property{thing.shapes.empty() ? "false" : "true"});
    }
    if (thing.shapes.empty() || part == PartKind::checkpoint) {
        thing.shapes.clear();
        gather_shapes(
            node, scene, drawing, [](const SceneNode& one) { return one.type == "Area2D"; },
            thing.shapes);
    }
    if (Shape outline = outline_of_node(node, scene); !outline.corners.empty()) {
        const bool is_path = walks || part == PartKind::route || part == PartKind::searchlight;
        const Property route = route_along(node, scene);
        thing.at = is_path ? route.path.front() : outline.box().centre();
        thing.path = is_path ? route.path : std::vector<Vec2>();
        thing.order = route.order;
        thing.shapes = {std::move(outline)};
    } else if (thing.shapes.empty()) {
        thing.shapes = {Shape::rectangle({thing.at, thing.at})};
    }
    if (walks && node.parent->type == "PathFollow2D" && node.parent->parent != nullptr) {
        thing.properties.emplace("starting_route", route_along(*node.parent->parent, scene));
    }
    if (walks || part == PartKind::camera) {
        add_bearing(thing, node.global(), drawing);
    }
    return thing;
}

}  // namespace aislelab
