#include "simcore/formats/layouts/tiled/tiled_map.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/legend.h"
#include "simcore/formats/layouts/tiled/tiled_file.h"
#include "simcore/formats/layouts/tiled/tiled_links.h"

namespace aislelab {
namespace {

class TiledMapReader {
public:
    TiledMapReader(const std::string& file, LinkedFiles& files)
        : labels_(file, files), links_(files, labels_) {}

    TiledMap read(const Element& root) {
        check_kind(root);
        map_.file = *root.file;
        map_.infinite = root.text("infinite") == "1" || root.text("infinite") == "true";
        if (!map_.infinite) {
            map_.width = static_cast<int>(root.whole("width", 1, furthest_in_map));
            map_.height = static_cast<int>(root.whole("height", 1, furthest_in_map));
            located(root.place(), [&] { check_plan_size(map_.width, map_.height); });
        }
        map_.cell_size = {static_cast<double>(root.whole("tilewidth", 1, furthest_in_map)),
                          static_cast<double>(root.whole("tileheight", 1, furthest_in_map))};
        map_.tilesets = links_.tilesets_of(root);
        read_layers(root, {}, {});
        if (const std::string times = labels_.read(root, "").property("subdivided");
            !times.empty()) {
            map_.subdivision = located(root.place() + ": subdivided", [&] {
                return static_cast<int>(parse_whole_number(times, 1, limits::subdivision));
            });
        }
        map_.left_out = labels_.left_out();
        if (map_.infinite) {
            located(root.place(), [&] { fit_to_tiles(); });
        }
        return std::move(map_);
    }

private:
    static void check_kind(const Element& root) {
        if (root.tag == "tileset" || root.tag == "template") {
            root.refuse(fmt::format("this is a Tiled {}; give the map that uses it", root.tag));
        }
        if (root.tag != "map") {
            root.refuse("this is not a Tiled map");
        }
        if (const std::string orientation = root.label("orientation");
            !orientation.empty() && orientation != "orthogonal") {
            root.refuse(fmt::format(
                "the map is {}; only orthogonal maps can be read, as a plan is a grid of squares",
                orientation));
        }
    }

    void read_layers(const Element& parent, Vec2 parent_offset, const Scopes& groups) {
        for (const Element& child : parent.children) {
            if (child.tag != "group" && child.tag != "layer" && child.tag != "objectgroup") {
                continue;
            }
            const Vec2 offset =
                parent_offset + Vec2{child.number("offsetx"), child.number("offsety")};
            Scopes scopes = groups;
            scopes.push_back(child.label("name"));
            if (child.tag == "group") {
                read_layers(child, offset, scopes);
            } else {
                map_.layers.push_back(read_layer(child, offset));
                map_.layers.back().scopes = std::move(scopes);
            }
        }
    }

    TiledLayer read_layer(const Element& element, Vec2 offset) {
        TiledLayer layer;
        layer.line = element.line;
        layer.holds_tiles = element.tag == "layer";
        layer.labels = labels_.read(element, element.label("class"));
        layer.offset = offset;
        // A chunk asks its layer for these, and there may be very many of both.
        Element coding{element.tag, element.file, element.line};
        for (const char* attribute : {"name", "encoding", "compression"}) {
            coding.attributes.emplace_back(attribute, element.label(attribute));
        }
        for (const Element& child : element.children) {
            if (child.tag == "object" && !layer.holds_tiles) {
                layer.objects.push_back(links_.read_object(child, map_.tilesets));
            } else if (child.tag == "chunk" && layer.holds_tiles) {
                layer.chunks.push_back(read_chunk(coding, child));
            }
        }
        const bool may_be_bare = map_.infinite && trim(element.text("data")).empty();
        if (layer.holds_tiles && layer.chunks.empty() && !may_be_bare) {
            layer.chunks.push_back(read_chunk(coding, element));
        }
        return layer;
    }

    TileChunk read_chunk(const Element& layer, const Element& holder) {
        const std::int64_t width = holder.whole("width", 1, furthest_in_map, map_.width);
        const std::int64_t height = holder.whole("height", 1, furthest_in_map, map_.height);
        cells_ += width * height;
        located(holder.place(), [&] { check_tile_count(cells_); });
        const auto place = [&](std::string_view axis) {
            return static_cast<int>(holder.whole(axis, -furthest_in_map, furthest_in_map, 0));
        };
        return {{place("x"), place("y")},
                static_cast<int>(width),
                decode_tiles(layer, holder, width * height)};
    }

    /// The size in an infinite map's header says nothing about where its tiles are.
    void fit_to_tiles() {
        Coord low{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
        Coord high{std::numeric_limits<int>::min(), std::numeric_limits<int>::min()};
        for (const TiledLayer& layer : map_.layers) {
            layer.for_each_tile([&](Coord at, Gid /*gid*/) {
                low = {std::min(low.column, at.column), std::min(low.row, at.row)};
                high = {std::max(high.column, at.column), std::max(high.row, at.row)};
            });
        }
        if (low.column <= high.column) {
            map_.origin = low;
            map_.width = high.column - low.column + 1;
            map_.height = high.row - low.row + 1;
            check_plan_size(map_.width, map_.height);
        }
    }

    TiledLabelReader labels_;
    TiledLinks links_;
    TiledMap map_;
    std::uint64_t cells_ = 0;
};

}  // namespace

const TiledTile& TileRef::tile() const {
    static const TiledTile none;
    if (!tileset) {
        return none;
    }
    const auto found = tileset->tiles.find(id);
    return found != tileset->tiles.end() ? found->second : none;
}

Vec2 TileRef::size(Vec2 fallback) const {
    for (const Vec2 size : {tile().size, tileset ? tileset->tile_size : Vec2()}) {
        if (size.x > 0 && size.y > 0) {
            return size;
        }
    }
    return fallback;
}

Transform TileRef::drawn_in(const Box& box) const {
    const Vec2 own = size(box.size());
    return Transform::shift(box.centre()) * Transform::scale(box.size()) *
           Transform::flip(is_transposed(), (flags & 0x8000'0000U) != 0,
                           (flags & 0x4000'0000U) != 0) *
           Transform{{1 / own.x, 0}, {0, 1 / own.y}, {-0.5, -0.5}};
}

TileRef find_tile(const Tilesets& tilesets, Gid gid) {
    const Gid bare = without_flags(gid);
    const auto after = tilesets.upper_bound(bare);
    if (after == tilesets.begin()) {
        return {nullptr, bare, gid - bare};
    }
    return {std::prev(after)->second, bare - std::prev(after)->first, gid - bare};
}

Transform TiledObject::placement() const {
    return Transform::shift(position) * Transform::turn(degrees * std::numbers::pi / 180);
}

Box TiledObject::box(Vec2 cell) const {
    if (!tile) {
        return {{}, size};
    }
    const Vec2 own = tile->size(cell);
    const Vec2 drawn = size.x > 0 && size.y > 0 ? size : own;
    const Vec2 anchor = tile->tileset ? tile->tileset->anchor : Vec2{0, 1};
    // The tileset's offset is scaled along with the picture.
    const Vec2 corner{(tile->offset().x / own.x - anchor.x) * drawn.x,
                      (tile->offset().y / own.y - anchor.y) * drawn.y};
    return {corner, corner + drawn};
}

Shape TiledObject::outline(Vec2 cell) const {
    Shape shape = Shape::rectangle(box(cell));
    if (points) {
        shape = {*points, kind != Kind::polyline};
    } else if (kind == Kind::ellipse || kind == Kind::capsule) {
        shape = (kind == Kind::ellipse ? Shape::ellipse : Shape::capsule)(box(cell));
    }
    return shape.moved(placement());
}

TiledMap parse_tiled_map(std::string_view text, const std::string& file, LinkedFiles& links) {
    return TiledMapReader(file, links).read(parse_tiled(text, file));
}

}  // namespace aislelab
