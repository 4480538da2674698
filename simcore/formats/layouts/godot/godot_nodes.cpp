#include "simcore/formats/layouts/godot/godot_nodes.h"

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// Far enough to stand for half of the world.
constexpr double edge_of_the_world = 1e7;

/// Nothing for a kind that cannot be drawn. The defaults are Godot's.
std::optional<std::vector<Shape>> shapes_of_resource(const GodotResource& resource) {
    const GodotSection& section = *resource.section;
    const double radius = std::abs(section.property("radius").number(10));
    const auto centred = [](Vec2 half) { return Box().grown(half); };
    std::vector<Shape> shapes;
    if (resource.type == "RectangleShape2D") {
        shapes = {Shape::rectangle(centred(section.point("size", {20, 20}) * 0.5))};
    } else if (resource.type == "CircleShape2D") {
        shapes = {Shape::ellipse(centred({radius, radius}))};
    } else if (resource.type == "CapsuleShape2D") {
        shapes = {Shape::capsule(
            centred({radius, std::max(section.property("height").number(30) / 2, radius)}))};
    } else if (resource.type == "SegmentShape2D") {
        shapes = {{{section.point("a", {}), section.point("b", {0, 10})}, false}};
    } else if (resource.type == "ConvexPolygonShape2D") {
        shapes = {{section.property("points").points()}};
    } else if (resource.type == "ConcavePolygonShape2D") {
        const std::vector<Vec2> ends = section.property("segments").points();
        for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
            if (shapes.empty() || shapes.back().corners.back() != ends[i]) {
                shapes.push_back({{ends[i]}, false});
            }
            shapes.back().corners.push_back(ends[i + 1]);
        }
    } else if (resource.type == "WorldBoundaryShape2D") {
        const Vec2 normal = direction_of(section.point("normal", {0, -1}), {0, -1});
        const Transform along{
            {-normal.y, normal.x}, normal, normal * section.property("distance").number(0)};
        shapes = {
            Shape::rectangle({{-edge_of_the_world, -edge_of_the_world}, {edge_of_the_world, 0}})
                .moved(along)};
    } else {
        return std::nullopt;
    }
    return shapes;
}

std::vector<Shape> shapes_of_child(const SceneNode& child, const GodotScene& scene,
                                   Drawing& drawing) {
    if (child.type == "CollisionPolygon2D") {
        Shape shape{child.value("polygon").points()};
        // Built of segments, it is only its outline.
        if (child.value("build_mode").number(0) == 1 && !shape.corners.empty()) {
            shape.corners.push_back(shape.corners.front());
            shape.closed = false;
        }
        return {shape};
    }
    const GodotResource resource =
        child.type == "CollisionShape2D" ? scene.resource(child, "shape") : GodotResource();
    std::optional<std::vector<Shape>> shapes =
        resource ? shapes_of_resource(resource) : std::vector<Shape>();
    if (!shapes) {
        drawing.leave_out(fmt::format("a shape of the kind {}", shown_name(resource.type)));
    }
    return shapes.value_or(std::vector<Shape>());
}

/// Godot's own properties of the kinds of node that stand for a place.
bool is_engine_property(std::string_view name) {
    static const std::vector<std::string> starts = split(
        "_edit,_custom,position,rotation,scale,skew,top_level,visib,z_,y_sort,show_behind,"
        "light_mask,clip_children,texture_,use_parent,process_,physics_,unique_name,editor_,"
        "auto_translate,collision_,input_pickable,disable_mode,motion_mode,slide_on,wall_min,"
        "floor_,platform_,safe_margin,max_slides,monitor,gizmo_,animation,autoplay,frame,centered,"
        "flip_,region_,hframes,vframes",
        ',');
    return std::ranges::any_of(starts,
                               [&](const std::string& start) { return name.starts_with(start); });
}

/// A list of references, or one to a node with markers under it, is a route through those.
Property reference_to(const std::vector<const SceneNode*>& targets, const GodotScene& scene) {
    const SceneNode& first = *targets.front();
    Property property = route_along(first, scene);
    property.text = first.name;
    property.target = id_of_node(first);
    const std::vector<const SceneNode*> children(first.children.begin(), first.children.end());
    for (const SceneNode* stop :
         targets.size() == 1 && first.type != "Marker2D" && first.scenes.empty() ? children
                                                                                 : targets) {
        if (stop->type == "Marker2D") {
            property.path.push_back(stop->global().origin);
        }
    }
    return property;
}

}  // namespace

bool is_static_body(const SceneNode& node) {
    return node.type == "StaticBody2D" || node.type == "AnimatableBody2D";
}

bool is_moving_body(const SceneNode& node) {
    return node.type == "CharacterBody2D" || node.type == "RigidBody2D";
}

std::vector<GodotCollider> colliders_of(const SceneNode& body, const GodotScene& scene,
                                        Drawing& drawing) {
    std::vector<GodotCollider> colliders;
    for (const SceneNode* child : body.children) {
        if (child->flag("disabled", false)) {
            continue;
        }
        for (const Shape& shape : shapes_of_child(*child, scene, drawing)) {
            drawing.grow(shape.corners.size());
            if (!shape.corners.empty()) {
                colliders.push_back({shape.moved(child->global()),
                                     physics_layers(body.value("collision_layer")),
                                     child->flag("one_way_collision", false)});
            }
        }
    }
    return colliders;
}

Shape outline_of_node(const SceneNode& node, const GodotScene& scene) {
    Shape shape{{}, node.type == "Polygon2D" || node.flag("closed", false)};
    if (node.type == "Polygon2D" || node.type == "Line2D") {
        shape.corners = node.value(node.type == "Line2D" ? "points" : "polygon").points();
    } else if (const GodotResource curve =
                   node.type == "Path2D" ? scene.resource(node, "curve") : GodotResource()) {
        // Each point comes after its two handles.
        const std::vector<Vec2> points = curve.section->property("_data").points();
        for (std::size_t i = 2; i < points.size(); i += 3) {
            shape.corners.push_back(points[i]);
        }
    }
    return shape.corners.empty() ? shape : shape.moved(node.global());
}

Property route_along(const SceneNode& path, const GodotScene& scene) {
    Shape shape = outline_of_node(path, scene);
    if (shape.corners.size() >= 3 && length(shape.corners.back() - shape.corners.front()) < 0.01) {
        shape.corners.pop_back();
        shape.closed = true;
    }
    const bool loops = shape.closed || shape.corners.empty();
    return {.path = std::move(shape.corners),
            .order = loops ? RouteOrder::loop : RouteOrder::back_and_forth};
}

Labels labels_of_node(const SceneNode& node) {
    Labels labels{node.value("metadata/fixture").text().substr(0, 256),
                  node.value("metadata/part").text().substr(0, 256),
                  {},
                  node.name};
    for (const std::string& scene : node.scenes) {
        labels.classes.insert(labels.classes.end(), {Path(scene).stem().string(), scene});
    }
    for (const std::string& group : node.groups) {
        labels.classes.push_back("group:" + group);
    }
    return labels;
}

Scopes scopes_of_node(const SceneNode& node) {
    Scopes scopes;
    for (const SceneNode* above = node.parent; above != nullptr && above->parent != nullptr;
         above = above->parent) {
        scopes.push_back(above->name);
    }
    std::ranges::reverse(scopes);
    return scopes;
}

std::string id_of_node(const SceneNode& node) {
    return join(scopes_of_node(node), "/") + "/" + node.name;
}

Properties properties_of_node(const SceneNode& node, const GodotScene& scene,
                              bool with_its_scenes) {
    Properties properties;
    for (const auto& [key, set] : node.properties) {
        const std::string name = lower_case(key.substr(key.starts_with("metadata/") ? 9 : 0, 256));
        const GodotValue& value = *set.value;
        const bool is_its_scenes =
            std::ranges::count(node.scenes, Path(set.file->path).filename().string()) > 0;
        if (is_engine_property(name) || (is_its_scenes && !with_its_scenes)) {
            continue;
        }
        std::vector<const SceneNode*> targets;
        if (value.word == "NodePath" || value.word == "Array") {
            for (const std::string& path :
                 std::span(value.texts).first(std::min<std::size_t>(value.texts.size(), 1024))) {
                targets.push_back(scene.find(node, path));
            }
            // Its own parts are none of the level's business.
            std::erase_if(targets, [&](const SceneNode* target) {
                return target == nullptr || (target->owner == &node && target->type != "Path2D");
            });
        }
        if (!targets.empty()) {
            properties[name] = reference_to(targets, scene);
        } else if (!value.is_compound && value.word != "null" && !value.text().empty()) {
            properties[name] = {value.text().substr(0, 256)};
        } else if (!is_its_scenes && value.word == "SubResource" &&
                   scene.resource(node, key).type == "Resource") {
            properties[name] = {"a resource"};
        }
    }
    return properties;
}

}  // namespace aislelab
