#include "simcore/formats/layouts/godot/godot_scene.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/element.h"

namespace aislelab {
namespace {

constexpr std::int64_t most_nodes = 200'000;
constexpr std::int64_t most_node_values = 2'000'000;
constexpr int deepest_node = 128;

Vec2 vector_of_value(const GodotValue& value, Vec2 fallback) {
    return value.numbers.size() == 2 ? Vec2{value.numbers[0], value.numbers[1]} : fallback;
}

Transform local_transform(const SceneNode& node) {
    if (const std::vector<Vec2> axes = node.value("transform").points(); axes.size() == 3) {
        return {axes[0], axes[1], axes[2]};
    }
    const double rotation =
        node.value("rotation")
            .number(node.value("rotation_degrees").number(0) * std::numbers::pi / 180);
    const Vec2 scale = vector_of_value(node.value("scale"), {1, 1});
    // A Control is placed by its offsets. Skew turns the y axis alone.
    const Vec2 offsets{node.value("offset_left").number(0), node.value("offset_top").number(0)};
    return {Transform::turn(rotation).x_axis * scale.x,
            Transform::turn(rotation + node.value("skew").number(0)).y_axis * scale.y,
            vector_of_value(node.value("position"), offsets)};
}

/// The node at the end of a path of names; null if there is none.
SceneNode* descendant(SceneNode& root, std::string_view path) {
    SceneNode* node = &root;
    for (const std::string& name : split(path, '/')) {
        if (node != nullptr && name != "." && !name.empty()) {
            const auto found = node->children_by_name.find(name);
            node = found != node->children_by_name.end() ? found->second : nullptr;
        }
    }
    return node;
}

}  // namespace

const GodotValue& SceneNode::value(std::string_view property) const {
    static const GodotValue none;
    const auto found = properties.find(property);
    return found != properties.end() ? *found->second.value : none;
}

bool SceneNode::flag(std::string_view property, bool fallback) const {
    const std::string& word = value(property).word;
    return word.empty() ? fallback : word == "true";
}

std::string SceneNode::script() const {
    const auto found = properties.find("script");
    if (found == properties.end()) {
        return {};
    }
    const auto [set, file] = found->second;
    return set->word == "SubResource" ? name + ".gd" : file->linked_name(*set);
}

bool SceneNode::is_2d() const {
    return type.ends_with("2D") || type.starts_with("TileMap") || type == "CanvasGroup" ||
           type == "CanvasModulate" || type == "BackBufferCopy" || type == "ParallaxLayer";
}

Transform SceneNode::global() const {
    Transform transform;
    // A parent that is not drawn, such as a plain Node, passes nothing down.
    for (const SceneNode* node = this;
         node != nullptr &&
         (node->is_2d() || node->type == "Control" || node->properties.contains("offset_right"));
         node = node->flag("top_level", false) ? nullptr : node->parent) {
        transform = local_transform(*node) * transform;
    }
    return transform;
}

GodotScene::GodotScene(const GodotFile& file, GodotProject& project, Skips skips)
    : project_(&project), skips_(std::move(skips)) {
    build(file, add_node(nullptr, "", nullptr), nullptr);
}

SceneNode& GodotScene::add_node(SceneNode* parent, std::string name, const SceneNode* owner) {
    SceneNode& node = nodes_.emplace_back();
    node.name = std::move(name);
    node.owner = owner;
    node.parent = parent;
    if (parent != nullptr) {
        node.depth = parent->depth + 1;
        parent->children.push_back(&node);
        parent->children_by_name.emplace(node.name, &node);
        if (node.depth > deepest_node || nodes_.size() > most_nodes) {
            throw InputError(
                fmt::format("{}: the scene is past the limit of {} nodes, nested {} deep, with all "
                            "that it instances",
                            nodes_.front().origin, grouped_text(most_nodes), deepest_node));
        }
    }
    return node;
}

void GodotScene::grow(std::size_t entries, const std::string& place) {
    entries_ += entries + 1;
    if (entries_ > most_node_values) {
        throw InputError(fmt::format("{}: the scene's nodes have more than the limit of {} values",
                                     place, grouped_text(most_node_values)));
    }
}

void GodotScene::instance(SceneNode& node, const GodotFile& file, const GodotValue& link,
                          const SceneNode* owner) {
    const GodotSection* scene = file.link(link);
    if (scene == nullptr) {
        throw InputError(
            fmt::format("{}: this instances '{}', which is none of the file's ext_resources",
                        node.origin, link.text().substr(0, 80)));
    }
    node.scenes.push_back(file.linked_name(link));
    if (node.parent != nullptr && skips_(node)) {
        node.type = "Node2D";
        return;
    }
    const GodotFile& inner = project_->follow(file, *scene);
    if (std::ranges::count(open_, &inner) > 0) {
        std::vector<std::string> names;
        for (auto at = std::ranges::find(open_, &inner); at != open_.end(); ++at) {
            names.push_back(Path((*at)->path).filename().string());
        }
        throw InputError(fmt::format("{}: scenes include each other: {}, and {} again", node.origin,
                                     join(names, ", "), names.front()));
    }
    if (open_.size() >= limits::nesting) {
        throw InputError(fmt::format("{}: scenes are nested deeper than the limit of {} levels",
                                     node.origin, limits::nesting));
    }
    build(inner, node, owner);
}

void GodotScene::describe(SceneNode& node, const GodotFile& file, const GodotSection& section,
                          const SceneNode* owner_of_instanced) {
    const std::string origin = file.place(section);
    node.origin = origin;
    if (const auto link = section.attributes.find("instance"); link != section.attributes.end()) {
        instance(node, file, link->second, owner_of_instanced);
    } else if (const std::string type = section.attribute("type"); !type.empty()) {
        node.type = type.substr(0, longest_label);
    } else if (section.attributes.contains("instance_placeholder")) {
        node.type = "InstancePlaceholder";
    }
    node.origin = origin;
    node.line = section.line;
    if (const auto groups = section.attributes.find("groups"); groups != section.attributes.end()) {
        for (const std::string& group : groups->second.texts) {
            grow(1, origin);
            node.groups.push_back(group.substr(0, longest_label));
        }
    }
    grow(section.properties.size(), origin);
    for (const auto& [name, value] : section.properties) {
        node.properties[name] = {&value, &file};
    }
    if (node.flag("unique_name_in_owner", false)) {
        unique_[{node.owner, node.name}] = &node;
    }
}

void GodotScene::build(const GodotFile& file, SceneNode& root, const SceneNode* owner) {
    open_.push_back(&file);
    bool has_root = false;
    for (const GodotSection& section : file.sections) {
        grow(0, file.path);
        if (section.tag != "node") {
            continue;
        }
        const std::string name = section.attribute("name").substr(0, longest_label);
        if (!std::exchange(has_root, true)) {
            root.name = root.name.empty() ? name : root.name;
            // The nodes of a scene that this one inherits count as this one's own.
            describe(root, file, section, owner);
            continue;
        }
        SceneNode* parent = descendant(root, section.attribute("parent").substr(0, 4096));
        const bool is_new = section.attributes.contains("type") ||
                            section.attributes.contains("instance") ||
                            section.attributes.contains("instance_placeholder");
        // As in Godot, a new node whose parent has gone goes under the root, and a change to a node
        // that has gone is dropped.
        if (is_new) {
            SceneNode& node = add_node(parent != nullptr ? parent : &root, name, owner);
            describe(node, file, section, &node);
        } else if (SceneNode* node = parent != nullptr ? descendant(*parent, name) : nullptr) {
            describe(*node, file, section, node);
        }
    }
    if (!has_root) {
        throw InputError(fmt::format("{}:1: this has no nodes, and so is not a scene", file.path));
    }
    open_.pop_back();
}

SceneNode& GodotScene::add_instance(SceneNode& parent, const GodotFile& file,
                                    const GodotValue& link, Vec2 at) {
    SceneNode& node = add_node(&parent, "", parent.owner);
    node.origin = parent.origin;
    instance(node, file, link, &node);
    // Godot moves the scene's root by the middle of its cell.
    const Vec2 position = vector_of_value(node.value("position"), {}) + at;
    made_values_.push_back({"Vector2", {position.x, position.y}, {}, true});
    node.properties["position"] = {&made_values_.back(), &file};
    return node;
}

const SceneNode* GodotScene::find(const SceneNode& from, std::string_view path) const {
    const SceneNode* node = path.empty() || path.starts_with('/') ? nullptr : &from;
    for (const std::string& name :
         split(path.substr(0, std::min<std::size_t>(path.find(':'), 4096)), '/')) {
        if (node == nullptr || name == ".") {
            continue;
        }
        if (name == "..") {
            node = node->parent;
        } else if (name.starts_with('%')) {
            auto found = unique_.find({node, name.substr(1)});
            found = found != unique_.end() ? found : unique_.find({node->owner, name.substr(1)});
            node = found != unique_.end() ? found->second : nullptr;
        } else {
            const auto found = node->children_by_name.find(name);
            node = found != node->children_by_name.end() ? found->second : nullptr;
        }
    }
    return node;
}

GodotResource GodotScene::resource(const SceneNode& node, std::string_view property) const {
    const auto found = node.properties.find(property);
    return found != node.properties.end()
               ? project_->resource(*found->second.file, *found->second.value)
               : GodotResource();
}

}  // namespace aislelab
