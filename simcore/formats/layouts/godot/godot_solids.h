#pragma once

#include "simcore/formats/layouts/godot/godot_nodes.h"

namespace aislelab {

/// Draws a scene's tile maps and collision shapes, and finds the grid and the bounds that they
/// make.
class GodotSolids {
public:
    /// Keeps references to all three.
    GodotSolids(GodotScene& scene, GodotProject& project, Drawing& drawing)
        : scene_(&scene), project_(&project), drawing_(&drawing) {}

    /// `fixture` is what the node or one above it stands for, if anything; otherwise the physics
    /// layers decide. Tiles that are scenes become children of the node.
    void add_tiles(SceneNode& node, const Meaning& own, const Meaning& fixture);
    void add_body(const SceneNode& body, const Meaning& fixture);
    /// An area stops no body, but rays may meet it. False if none of its layers is mapped to a
    /// fixture that stops only sight.
    bool add_screen(const SceneNode& area);

    /// Counts the cells of a layer that is not drawn, too.
    void count_tiles(const SceneNode& node);

    /// Sets the drawing's tile and bounds, and the facts.
    void finish(PlanImport& import);

private:
    /// What a shape on these physics layers makes of a square: one meaning for each layer.
    std::vector<Meaning> meanings_of_layers(std::uint32_t layers, const Scopes& scopes);
    void add_collider(const GodotCollider& collider, const Transform& to,
                      const std::vector<Meaning>& meanings);
    void add_layer(SceneNode& node, const GodotTileLayer& layer, const Meaning& own,
                   const Meaning& fixture);
    const GodotTileSet& tile_set_of(const SceneNode& node);
    void take_in(const Box& box) { bounds_ = bounds_ ? bounds_->with(box) : box; }

    GodotScene* scene_;
    GodotProject* project_;
    Drawing* drawing_;
    std::map<const GodotSection*, GodotTileSet> tile_sets_;
    std::vector<std::string> layer_names_;
    std::vector<std::string> cell_counts_;
    /// The cell at 0,0 of the layer with the most cells.
    Box grid_cell_{{}, {64, 64}};
    std::size_t most_cells_ = 0;
    std::optional<Box> bounds_;
};

}  // namespace aislelab
