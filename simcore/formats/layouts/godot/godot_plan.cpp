#include "simcore/formats/layouts/godot/godot_plan.h"

#include <set>

#include <fmt/format.h>

#include "simcore/formats/layouts/godot/godot_meanings.h"
#include "simcore/formats/layouts/godot/godot_solids.h"

namespace aislelab {
namespace {

/// What a node has from those above it.
struct NodeContext {
    /// Passed down by a container, for a marker or place.
    Meaning place = {};
    /// For all the collision shapes within.
    Meaning fixture = {};
    /// The marker or place that the node is a part of.
    const SceneNode* thing = nullptr;
    /// The outermost instance that it is a part of, by which it is listed.
    const SceneNode* instance = nullptr;
    bool is_ignored = false;
    /// Godot takes the bodies of a node that does not process out of the world.
    bool is_disabled = false;
};

class GodotDrawer {
public:
    GodotDrawer(GodotScene& scene, GodotSolids& solids, Legend& legend, Drawing& drawing)
        : scene_(&scene), solids_(&solids), legend_(&legend), drawing_(&drawing) {}

    void draw() {
        find_routes(scene_->root());
        visit(scene_->root(), {});
    }

private:
    /// A path that a node refers to or runs along is not a thing of its own.
    void find_routes(const SceneNode& node) {
        for (const auto& [name, set] : node.properties) {
            if (set.value->word == "NodePath") {
                referred_to_.insert(scene_->find(node, set.value->text()));
            }
        }
        if (node.type == "PathFollow2D") {
            referred_to_.insert(node.parent);
        }
        std::ranges::for_each(node.children, [&](const SceneNode* child) { find_routes(*child); });
    }

    [[nodiscard]] bool is_route(const SceneNode& node) const {
        return node.type == "Path2D" && referred_to_.contains(&node);
    }

    static void enter(const SceneNode& node, NodeContext& context) {
        // What the level itself hangs under an instance is no part of that instance.
        if (node.owner == nullptr) {
            context.instance = nullptr;
            if (context.thing != nullptr &&
                !(context.thing->scenes.empty() && node.scenes.empty())) {
                context.thing = nullptr;
            }
        }
        if (context.instance == nullptr && !node.scenes.empty() && node.parent != nullptr) {
            context.instance = &node;
        }
        const double mode = node.value("process_mode").number(0);
        context.is_disabled = mode == 4 || (mode == 0 && context.is_disabled);
    }

    Meaning meaning_in(const SceneNode& node, NodeContext& context) {
        const Meaning passed = std::exchange(context.place, {});
        if (context.thing != nullptr || context.is_ignored || is_route(node) ||
            node.type == "PathFollow2D") {
            context.place = passed;
            return {};
        }
        Meaning meaning = meaning_of_node(node, *legend_);
        if (meaning.letter && is_namesake(node, meaning)) {
            meaning = {};
        }
        return meaning.letter || !node.is_2d() ? meaning : passed;
    }

    /// Whether the node only happens to be named like a marker: it has no position, or is a picture
    /// within another scene, or the mapping says that something else is that marker.
    [[nodiscard]] bool is_namesake(const SceneNode& node, const Meaning& meaning) const {
        if (!is_marker_letter(*meaning.letter) || meaning.label != node.name ||
            is_container(node)) {
            return false;
        }
        const auto is_mapped_to = [&](const auto& entry) {
            return legend_->known_name(entry.second) == meaning.letter;
        };
        const bool is_inner = node.owner != nullptr && node.scenes.empty();
        return !node.is_2d() || (is_inner && node.type.ends_with("Sprite2D")) ||
               (!meaning.is_mapped() &&
                std::ranges::any_of(drawing_->import().rules.map, is_mapped_to));
    }

    void visit(SceneNode& node, NodeContext context) {
        enter(node, context);
        const Meaning meaning = meaning_in(node, context);
        solids_->count_tiles(node);
        context.is_ignored = context.is_ignored || meaning.letter == Legend::ignored;
        if (!context.is_ignored && context.thing == nullptr) {
            draw_node(node, meaning, context);
        }
        // Tiles that are scenes have just been added to the children.
        for (SceneNode* child : node.children) {
            visit(*child, context);
        }
    }

    void draw_node(SceneNode& node, const Meaning& meaning, NodeContext& context) {
        const bool is_fixture = meaning.letter && legend_->fixture(*meaning.letter) != nullptr;
        if (node.owner == nullptr && node.parent != nullptr) {
            // A body that has kept its type's name is known by its parent.
            const bool is_unnamed = is_static_body(node) && node.name.starts_with(node.type) &&
                                    node.parent->parent != nullptr;
            drawing_->set_source(is_unnamed ? node.parent->name + "/" + node.name : node.name);
        }
        if (node.type.starts_with("TileMap")) {
            solids_->add_tiles(node, meaning, context.fixture);
        } else if (is_fixture) {
            context.fixture = meaning;
            draw_fixture(node, meaning);
        } else if (meaning.letter && is_container(node)) {
            context.place = meaning;
        } else if (meaning.letter) {
            context.thing = &node;
            draw_thing(node, meaning, context);
            return;
        }
        if (is_static_body(node) && !context.is_disabled) {
            solids_->add_body(node, context.fixture);
        }
        if (!context.fixture.letter) {
            list_if_left_out(node, context);
        }
    }

    void draw_thing(const SceneNode& node, const Meaning& meaning, const NodeContext& context) {
        if (context.is_disabled && meaning.letter == marker::hunter) {
            drawing_->leave_out(fmt::format("'{}', which is disabled", shown_name(node.name)));
            return;
        }
        drawing_->add(meaning, thing_of_node(node, meaning, *scene_, *drawing_));
        if (meaning.part() == PartKind::door && has_static_body(node)) {
            drawing_->leave_out(fmt::format("what opens the door '{}'", shown_name(node.name)));
        }
    }

    /// Static bodies within it are drawn as they are met.
    void draw_fixture(const SceneNode& node, const Meaning& meaning) {
        if (Shape outline = outline_of_node(node, *scene_); !outline.corners.empty()) {
            drawing_->add(meaning, {.shapes = {std::move(outline)}});
        } else if (node.type == "Area2D" || is_moving_body(node)) {
            solids_->add_body(node, meaning);
        } else if (!is_container(node) && !has_static_body(node)) {
            drawing_->add(meaning, thing_of_node(node, meaning, *scene_, *drawing_));
        }
    }

    static bool has_static_body(const SceneNode& node) {
        return is_static_body(node) ||
               std::ranges::any_of(node.children,
                                   [](const SceneNode* child) { return has_static_body(*child); });
    }

    /// What the node is, if it may bear on play in a way that is not drawn; or "".
    std::string_view undrawn_kind(const SceneNode& node) {
        if (is_moving_body(node) || node.type == "AnimatableBody2D") {
            return "a body that moves";
        }
        if (node.type == "Area2D" && !colliders_of(node, *scene_, *drawing_).empty() &&
            !solids_->add_screen(node)) {
            return "an area";
        }
        if (node.type == "Path2D" && !is_route(node)) {
            return "a path";
        }
        if (node.type == "Marker2D" && node.owner == nullptr && !referred_to_.contains(&node) &&
            !referred_to_.contains(node.parent)) {
            return "a marker";
        }
        return node.type == "InstancePlaceholder" ? "a scene that is loaded in play" : "";
    }

    void list_if_left_out(const SceneNode& node, const NodeContext& context) {
        const SceneNode& listed = context.instance != nullptr ? *context.instance : node;
        const std::string name =
            context.instance != nullptr ? Path(listed.scenes.front()).stem().string() : node.name;
        if (const std::string_view kind = undrawn_kind(node); !kind.empty()) {
            if (listed_.insert(&listed).second) {
                drawing_->leave_out(fmt::format("'{}', {}", shown_name(name), kind));
                legend_->add_optional(name, listed.line);
            }
            return;
        }
        // Of an instance that has no physics, a script is taken to be for looks or sound.
        const std::string script = node.script();
        if (!script.empty() &&
            (context.instance == nullptr || (&node == &listed && has_static_body(node))) &&
            !legend_->meaning_in_map(script, {}, NameMap::Patterns::anywhere).letter) {
            drawing_->leave_out(context.instance == nullptr
                                    ? fmt::format("the script {}", shown_name(script))
                                    : fmt::format("the script {} of '{}'", shown_name(script),
                                                  shown_name(node.scenes.front())));
        }
    }

    GodotScene* scene_;
    GodotSolids* solids_;
    Legend* legend_;
    Drawing* drawing_;
    std::set<const SceneNode*> referred_to_;
    std::set<const SceneNode*> listed_;
};

}  // namespace

Layout read_godot_plan(PlanImport& import) {
    GodotProject project(import.path, import.links);
    const GodotFile& file = project.parse(import.path, import.text);
    if (file.sections[1].tag != "gd_scene") {
        throw InputError(
            fmt::format("{}:1: this is a Godot resource; give the scene that uses it", file.path));
    }
    GodotScene scene(file, project, [&](const SceneNode& node) {
        const Meaning meaning = import.legend.meaning(labels_of_node(node), scopes_of_node(node));
        return meaning.letter == Legend::ignored && meaning.from != Meaning::From::catch_all;
    });
    Drawing drawing(import);
    GodotSolids solids(scene, project, drawing);
    GodotDrawer(scene, solids, import.legend, drawing).draw();
    solids.finish(import);
    return drawn_plan(drawing);
}

}  // namespace aislelab
