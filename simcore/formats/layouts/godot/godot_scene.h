#pragma once

#include <deque>

#include "simcore/formats/layouts/drawing/shape.h"
#include "simcore/formats/layouts/godot/godot_project.h"

namespace aislelab {

/// A node of the tree that a scene makes, with the scenes that it instances or inherits filled in.
struct SceneNode {
    /// A value, and the file in which its ids mean something.
    struct Set {
        const GodotValue* value;
        const GodotFile* file;
    };

    std::string name;
    std::string type;
    /// If it is an instance: the names of its scene's file and of those that it inherits.
    std::vector<std::string> scenes;
    std::vector<std::string> groups;
    std::map<std::string_view, Set> properties;
    SceneNode* parent = nullptr;
    std::vector<SceneNode*> children;
    std::map<std::string, SceneNode*, std::less<>> children_by_name;
    /// The instance whose scene brought it; null for one of the level's own.
    const SceneNode* owner = nullptr;
    /// Where it was last described.
    std::string origin;
    int line = 0;
    int depth = 0;

    /// An empty value if it is not set.
    [[nodiscard]] const GodotValue& value(std::string_view property) const;
    [[nodiscard]] bool flag(std::string_view property, bool fallback) const;
    /// The name of its script's file, or "".
    [[nodiscard]] std::string script() const;
    [[nodiscard]] bool is_2d() const;
    /// From its own coordinates to the world's.
    [[nodiscard]] Transform global() const;
};

class GodotScene {
public:
    /// Asked about an instance before its scene is opened. What is skipped need not exist.
    using Skips = std::function<bool(const SceneNode&)>;

    /// Keeps a reference to the project. Refuses scenes that include each other.
    GodotScene(const GodotFile& file, GodotProject& project, Skips skips);

    [[nodiscard]] SceneNode& root() { return nodes_.front(); }

    /// Where a NodePath leads from a node; null if nowhere.
    [[nodiscard]] const SceneNode* find(const SceneNode& from, std::string_view path) const;

    /// What a property of the node refers to.
    [[nodiscard]] GodotResource resource(const SceneNode& node, std::string_view property) const;

    /// Adds a child that is an instance of the scene that `link` names, as a scene tile is.
    SceneNode& add_instance(SceneNode& parent, const GodotFile& file, const GodotValue& link,
                            Vec2 at);

private:
    SceneNode& add_node(SceneNode* parent, std::string name, const SceneNode* owner);
    void instance(SceneNode& node, const GodotFile& file, const GodotValue& link,
                  const SceneNode* owner);
    void build(const GodotFile& file, SceneNode& root, const SceneNode* owner);
    void describe(SceneNode& node, const GodotFile& file, const GodotSection& section,
                  const SceneNode* owner_of_instanced);
    void grow(std::size_t entries, const std::string& place);

    GodotProject* project_;
    Skips skips_;
    std::deque<SceneNode> nodes_;
    std::deque<GodotValue> made_values_;
    /// The scenes that are being built, from the outermost.
    std::vector<const GodotFile*> open_;
    /// By owner and name, for paths that start with `%`.
    std::map<std::pair<const SceneNode*, std::string>, const SceneNode*> unique_;
    std::size_t entries_ = 0;
};

}  // namespace aislelab
