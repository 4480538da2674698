#include "simcore/formats/layouts/godot/godot_solids.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/drawing/raster.h"

namespace aislelab {
namespace {

/// A shape that is larger is a boundary of the world, and says nothing of the level's size.
constexpr double largest_bounding_shape = 1e6;

/// A door that is solid starts shut.
Properties properties_of_tile(const Meaning& meaning, bool is_solid) {
    return meaning.part() == PartKind::door && is_solid ? Properties{{"shut", Property{"true"}}}
                                                        : Properties();
}

}  // namespace

const GodotTileSet& GodotSolids::tile_set_of(const SceneNode& node) {
    const GodotResource resource = scene_->resource(node, "tile_set");
    const auto [entry, is_new] = tile_sets_.try_emplace(resource.section, resource, *project_);
    if (is_new) {
        drawing_->grow(16 * entry->second.colliders.size());
    }
    return entry->second;
}

std::vector<Meaning> GodotSolids::meanings_of_layers(std::uint32_t layers, const Scopes& scopes) {
    std::vector<Meaning> meanings;
    for (unsigned bit = 0; bit < 32; ++bit) {
        if (((layers >> bit) & 1U) == 0) {
            continue;
        }
        std::vector<std::string> kinds{fmt::format("collision:{}", bit + 1)};
        if (const std::string name = project_->physics_layer_name(static_cast<int>(bit) + 1);
            !name.empty()) {
            kinds.insert(kinds.begin(), "collision:" + name);
        }
        const Meaning meaning = drawing_->collision_meaning(scopes, kinds);
        if (std::ranges::count(meanings, meaning.letter, &Meaning::letter) == 0) {
            meanings.push_back(meaning);
        }
    }
    return meanings;
}

void GodotSolids::add_collider(const GodotCollider& collider, const Transform& to,
                               const std::vector<Meaning>& meanings) {
    for (const Meaning& meaning : meanings) {
        drawing_->grow(collider.shape.corners.size());
        drawing_->add_collision(meaning, collider.shape.moved(to));
        if (collider.is_one_way && meaning.letter != Legend::ignored) {
            drawing_->leave_out("the way through a one-way shape, which is solid from both sides");
        }
    }
}

void GodotSolids::add_body(const SceneNode& body, const Meaning& fixture) {
    Scopes scopes = scopes_of_node(body);
    scopes.push_back(body.name);
    for (const GodotCollider& collider : colliders_of(body, *scene_, *drawing_)) {
        add_collider(
            collider, {},
            fixture.letter ? std::vector{fixture} : meanings_of_layers(collider.layers, scopes));
    }
}

bool GodotSolids::add_screen(const SceneNode& area) {
    std::vector<Meaning> meanings =
        meanings_of_layers(physics_layers(area.value("collision_layer")), scopes_of_node(area));
    std::erase_if(meanings, [&](const Meaning& meaning) {
        const Fixture* fixture = drawing_->legend().fixture(*meaning.letter);
        return fixture == nullptr || !fixture->player_crosses || !fixture->blocks_sight;
    });
    for (const GodotCollider& collider : colliders_of(area, *scene_, *drawing_)) {
        add_collider(collider, {}, meanings);
    }
    return !meanings.empty();
}

void GodotSolids::count_tiles(const SceneNode& node) {
    for (const GodotTileLayer& layer : tile_layers_of(node)) {
        drawing_->grow(4 * layer.cells.size() + 16);
        layer_names_.push_back(layer.name);
        cell_counts_.push_back(std::to_string(layer.cells.size()));
    }
}

void GodotSolids::add_tiles(SceneNode& node, const Meaning& own, const Meaning& fixture) {
    for (const GodotTileLayer& layer : tile_layers_of(node)) {
        if (layer.is_enabled && !layer.cells.empty()) {
            add_layer(node, layer, own, fixture);
        }
    }
}

void GodotSolids::add_layer(SceneNode& node, const GodotTileLayer& layer, const Meaning& own,
                            const Meaning& fixture) {
    const GodotTileSet& tiles = tile_set_of(node);
    const Transform global = node.global();
    const auto outline = [&](Coord cell) {
        return Shape::rectangle(tiles.box_of(cell)).moved(global);
    };
    if (layer.cells.size() > most_cells_ && outline({}).box().size().x >= 1 &&
        outline({}).box().size().y >= 1) {
        most_cells_ = layer.cells.size();
        grid_cell_ = outline({}).box();
    }
    Scopes scopes = scopes_of_node(node);
    scopes.insert(scopes.end(), {node.name, layer.name});
    // Where the whole layer is an obstacle or a place, its shapes add nothing.
    const Fixture* whole = drawing_->legend().fixture(own.letter.value_or(Legend::ignored));
    const bool collides =
        layer.collides && (!own.letter || (whole != nullptr && whole->player_crosses));
    std::map<std::uint32_t, std::vector<Meaning>> meanings;
    for (const GodotCell& cell : layer.cells) {
        const Shape shape = outline(cell.at);
        const Vec2 middle = tiles.box_of(cell.at).centre();
        take_in(shape.box());
        if (own.letter) {
            drawing_->add(own, {node.origin,
                                node.line,
                                {},
                                {},
                                global(middle),
                                {shape},
                                {},
                                {},
                                properties_of_tile(own, tiles.colliders.contains(cell.tile))});
        }
        if (const auto scene = tiles.scenes.find(cell.tile); scene != tiles.scenes.end()) {
            scene_->add_instance(node, *scene->second.file, *scene->second.value, middle);
        }
        const auto colliders = collides ? tiles.colliders.find(cell.tile) : tiles.colliders.end();
        if (colliders == tiles.colliders.end()) {
            continue;
        }
        for (const GodotCollider& collider : colliders->second) {
            if (!meanings.contains(collider.layers)) {
                meanings[collider.layers] = fixture.letter
                                                ? std::vector{fixture}
                                                : meanings_of_layers(collider.layers, scopes);
            }
            add_collider(collider, global * Transform::shift(middle) * cell.flip,
                         meanings[collider.layers]);
        }
    }
    if (!own.letter && meanings.empty() && likely_meaning(layer.name) == "wall") {
        drawing_->leave_out(
            fmt::format("the layer '{}', which has no collision shapes", shown_name(layer.name)));
    }
}

void GodotSolids::finish(PlanImport& import) {
    for (const Paint& paint : drawing_->paints()) {
        if (std::max(paint.box.size().x, paint.box.size().y) < largest_bounding_shape) {
            take_in(paint.box);
        }
    }
    // What stands on the far edge of the rest needs a tile of its own.
    const auto take_point = [&](Vec2 point) { take_in({point, point + Vec2{0.01, 0.01}}); };
    for (const Thing& thing : drawing_->things()) {
        take_point(thing.at);
        std::ranges::for_each(thing.path, take_point);
        for (const auto& [name, property] : thing.properties) {
            std::ranges::for_each(property.path, take_point);
        }
    }
    if (!bounds_) {
        throw InputError(
            fmt::format("{}: the plan is empty: the scene has no tiles and no static bodies",
                        import.path.string()));
    }
    const double side = import.rules.tile_size;
    if (side < 1 && most_cells_ == 0) {
        drawing_->note("a tile is taken to be 64 pixels, unless [import] has a tile_size");
    }
    drawing_->tile = side >= 1 ? Vec2{side, side} : grid_cell_.size();
    const SquareFrame tiles{grid_cell_.low, drawing_->tile};
    const Vec2 low = tiles.in_squares(bounds_->low);
    const Vec2 high = tiles.in_squares(bounds_->high);
    const Vec2 first{std::floor(low.x), std::floor(low.y)};
    const Vec2 end{std::max(std::ceil(high.x), first.x + 1),
                   std::max(std::ceil(high.y), first.y + 1)};
    // What is not a number is not in reach either.
    const bool in_reach =
        length(end - first) < 1e9 && length(drawing_->tile) < 1e9 && length(bounds_->low) < 1e12;
    if (!in_reach) {
        throw InputError(fmt::format("{}: a position or scale is too large to be part of a level",
                                     import.path.string()));
    }
    drawing_->bounds = {tiles.point_at(first), tiles.point_at(end)};
    drawing_->crops = true;
    import.facts.size = {static_cast<int>(end.x - first.x), static_cast<int>(end.y - first.y)};
    import.facts.columns = {{"tile_layers", std::ssize(layer_names_)},
                            {"layer_names", join(layer_names_, ";")},
                            {"nonempty_cells", join(cell_counts_, ";")},
                            {"tile_px", drawing_->tile.x}};
}

}  // namespace aislelab
