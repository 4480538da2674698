#include "simcore/formats/layouts/tiled/tiled_drawing.h"

#include <fmt/format.h>

#include "simcore/formats/layouts/tiled/tiled_meanings.h"

namespace aislelab {
namespace {

bool walks_a_route(const Meaning& meaning) {
    return meaning.letter == marker::hunter || meaning.part() == PartKind::post;
}

bool reads_properties(const Meaning& meaning) {
    return meaning.part() || meaning.letter == marker::hunter;
}

class TiledDrawer {
public:
    TiledDrawer(const TiledMap& map, Legend& legend, Drawing& drawing)
        : map_(&map), legend_(&legend), drawing_(&drawing) {}

    void draw() {
        for_each_object([&](const Placed& placed) { objects_[placed.object->id] = placed; });
        objects_.erase("");
        // A route may come before the hunter that names it.
        for_each_object([&](const Placed& placed) {
            if (walks_a_route(meaning_of(placed))) {
                static_cast<void>(properties_of(placed, true));
            }
        });
        for (const TiledLayer& layer : map_->layers) {
            draw_tiles(layer);
            for (const TiledObject& object : layer.objects) {
                if (!routes_.contains(&object)) {
                    draw_object({&object, &layer});
                }
            }
        }
    }

private:
    struct Placed {
        const TiledObject* object = nullptr;
        const TiledLayer* layer = nullptr;
    };

    /// What is the same for every cell of a layer with one gid, in pixels from the cell's top left.
    struct Stamp {
        Meaning meaning;
        Thing thing;
        Box box;
        std::vector<std::pair<Meaning, Shape>> collisions;
    };

    template <typename Visit>
    void for_each_object(const Visit& visit) const {
        for (const TiledLayer& layer : map_->layers) {
            for (const TiledObject& object : layer.objects) {
                visit(Placed{&object, &layer});
            }
        }
    }

    Meaning meaning_of(const Placed& placed) {
        return object_meaning(*placed.object, *placed.layer, *legend_);
    }

    Shape outline_of(const Placed& placed) {
        Shape shape =
            placed.object->outline(map_->cell_size).moved(Transform::shift(placed.layer->offset));
        drawing_->grow(placed.object->points ? shape.corners.size() : 0);
        return shape;
    }

    /// A marker, door or other place stands in for its tile's collision shapes.
    std::vector<std::pair<Meaning, Shape>> collisions_of(const TileRef& tile,
                                                         const Meaning& meaning,
                                                         const TiledLayer& layer,
                                                         const Transform& to) {
        std::vector<std::pair<Meaning, Shape>> shapes;
        if (meaning.part() >= PartKind::post || is_marker_letter(meaning.letter.value_or(' '))) {
            return shapes;
        }
        const Fixture* fixture = legend_->fixture(meaning.letter.value_or(Legend::ignored));
        for (const TileCollision& collision : tile.tile().collisions) {
            Meaning own = legend_->meaning(collision.labels.for_legend(), layer.scopes);
            if (legend_->fixture(own.letter.value_or(Legend::ignored)) == nullptr &&
                (own.letter != Legend::ignored || own.from != Meaning::From::map)) {
                own = drawing_->collision_meaning(layer.scopes);
            }
            drawing_->grow(collision.shape.corners.size());
            if (fixture == nullptr || fixture->player_crosses) {
                shapes.emplace_back(std::move(own), collision.shape.moved(to));
            }
        }
        return shapes;
    }

    /// A picture stands on the bottom left of its cell, and may reach over others.
    Stamp stamp_of(const TileRef& tile, const TiledLayer& layer) {
        const Vec2 cell = map_->cell_size;
        Vec2 size = tile.size(cell);
        size = tile.is_transposed() ? Vec2{size.y, size.x} : size;
        Box picture{{0, cell.y - size.y}, {size.x, cell.y}};
        if (tile.tileset && tile.tileset->fits_grid) {
            const Vec2 fitted = tile.tileset->keeps_aspect
                                    ? size * std::min(cell.x / size.x, cell.y / size.y)
                                    : cell;
            picture = {(cell - fitted) * 0.5, (cell + fitted) * 0.5};
        }
        const Vec2 offset = tile.offset() + layer.offset;
        const Meaning meaning = tile_meaning(tile, layer, *legend_);
        // A tile that is moved by exactly half a square goes on to the next.
        const auto hair = [](double moved, double side) {
            return std::fmod(moved, side) == 0 ? 0 : std::copysign(side * 1e-5, moved);
        };
        const Vec2 shift = offset + Vec2{hair(offset.x, cell.x), hair(offset.y, cell.y)};
        const Box whole = picture.with({{}, cell});
        Stamp stamp{
            meaning,
            {fmt::format("{}:{}", map_->file, layer.line), layer.line},
            {whole.low + shift, whole.high + shift},
            collisions_of(tile, meaning, layer, Transform::shift(offset) * tile.drawn_in(picture))};
        if (reads_properties(meaning)) {
            stamp.thing.properties = inherited_properties(nullptr, tile.tile().labels, layer);
            drawing_->grow(stamp.thing.properties.size());
        }
        drawing_->grow(16);
        return stamp;
    }

    void draw_tiles(const TiledLayer& layer) {
        std::map<Gid, Stamp> stamps;
        layer.for_each_tile([&](Coord at, Gid gid) {
            auto found = stamps.find(gid);
            if (found == stamps.end()) {
                found = stamps.emplace(gid, stamp_of(find_tile(map_->tilesets, gid), layer)).first;
            }
            Stamp& stamp = found->second;
            const Vec2 corner{at.column * map_->cell_size.x, at.row * map_->cell_size.y};
            stamp.thing.at = stamp.box.centre() + corner;
            stamp.thing.shapes = {
                Shape::rectangle({stamp.box.low + corner, stamp.box.high + corner})};
            drawing_->add(stamp.meaning, stamp.thing);
            for (const auto& [meaning, shape] : stamp.collisions) {
                drawing_->add_collision(meaning, shape.moved(Transform::shift(corner)));
            }
        });
    }

    /// A polyline or polygon; or a waypoint, and those that each refers to in turn.
    std::vector<Vec2> route_from(const Placed* next) {
        std::vector<Vec2> path;
        std::set<const TiledObject*> visited;
        while (next != nullptr && visited.insert(next->object).second) {
            const Meaning meaning = meaning_of(*next);
            if (meaning.letter.value_or(Legend::ignored) != Legend::ignored &&
                meaning.part() != PartKind::route) {
                break;
            }
            routes_.insert(next->object);
            drawing_->grow(16);
            const Shape shape = outline_of(*next);
            if (next->object->points) {
                path.insert(path.end(), shape.corners.begin(), shape.corners.end());
                break;
            }
            path.push_back(shape.box().centre());
            const Properties own = properties_of(*std::exchange(next, nullptr), false);
            for (const auto& [name, property] : own) {
                next = next == nullptr ? referred_to(property) : next;
            }
        }
        return path;
    }

    [[nodiscard]] const Placed* referred_to(const Property& property) const {
        const auto found = objects_.find(property.target);
        return found != objects_.end() ? &found->second : nullptr;
    }

    Properties properties_of(const Placed& placed, bool with_routes) {
        const TiledObject& object = *placed.object;
        Properties properties = inherited_properties(
            &object.labels, object.tile.value_or(TileRef()).tile().labels, *placed.layer);
        drawing_->grow(properties.size());
        for (auto& [name, property] : properties) {
            if (const Placed* target = referred_to(property)) {
                property.text = target->object->labels.name;
                property.path = with_routes ? route_from(target) : std::vector<Vec2>();
            }
        }
        return properties;
    }

    void draw_object(const Placed& placed) {
        const TiledObject& object = *placed.object;
        const Meaning meaning = meaning_of(placed);
        Thing thing{fmt::format("{}:{}", map_->file, object.line), object.line,
                    meaning.label == object.labels.name && meaning.from != Meaning::From::pattern &&
                            object.labels.class_name.empty() &&
                            object.labels.property("part").empty()
                        ? ""
                        : object.labels.name,
                    object.id};
        thing.shapes = {outline_of(placed)};
        thing.at = thing.shapes.front().box().centre();
        const std::optional<PartKind> part = meaning.part();
        if (object.points && (walks_a_route(meaning) || part == PartKind::camera ||
                              part == PartKind::route || part == PartKind::searchlight)) {
            thing.path = thing.shapes.front().corners;
            thing.at = thing.path.front();
        }
        if (reads_properties(meaning)) {
            thing.properties = properties_of(placed, walks_a_route(meaning));
        }
        drawing_->add(meaning, thing);
        if (object.tile) {
            const Transform to = Transform::shift(placed.layer->offset) * object.placement() *
                                 object.tile->drawn_in(object.box(map_->cell_size));
            for (auto& [own, shape] : collisions_of(*object.tile, meaning, *placed.layer, to)) {
                drawing_->add_collision(own, std::move(shape));
            }
        }
    }

    const TiledMap* map_;
    Legend* legend_;
    Drawing* drawing_;
    std::map<std::string, Placed> objects_;
    /// Objects that a hunter has taken as its route.
    std::set<const TiledObject*> routes_;
};

}  // namespace

void draw_tiled_map(const TiledMap& map, Legend& legend, Drawing& drawing) {
    TiledDrawer(map, legend, drawing).draw();
}

}  // namespace aislelab
