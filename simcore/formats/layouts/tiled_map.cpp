#include "simcore/formats/layouts/tiled_map.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/legend.h"
#include "simcore/formats/layouts/tiled_links.h"

namespace aislelab {
namespace {

class TiledMapReader {
public:
    explicit TiledMapReader(const LinkReader& read_link) : links_(read_link) {}

    TiledMap read(const TiledElement& root) {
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
        read_layers(root, {});
        if (map_.infinite) {
            located(root.place(), [&] { fit_to_tiles(); });
        }
        return std::move(map_);
    }

private:
    static void check_kind(const TiledElement& root) {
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

    void read_layers(const TiledElement& parent, Vec2 parent_offset) {
        for (const TiledElement& child : parent.children) {
            if (child.tag != "group" && child.tag != "layer" && child.tag != "objectgroup") {
                continue;
            }
            const Vec2 offset =
                parent_offset + Vec2{child.number("offsetx"), child.number("offsety")};
            if (child.tag == "group") {
                read_layers(child, offset);
            } else {
                map_.layers.push_back(read_layer(child, offset));
            }
        }
    }

    TiledLayer read_layer(const TiledElement& element, Vec2 offset) {
        TiledLayer layer;
        layer.line = element.line;
        layer.holds_tiles = element.tag == "layer";
        layer.labels = {element.fixture_property(), element.label("class"), element.label("name")};
        element.copy_part_properties(layer.labels.properties);
        layer.offset = offset;
        // A chunk asks its layer for these, and there may be very many of both.
        TiledElement coding{element.tag, element.file, element.line};
        for (const char* attribute : {"name", "encoding", "compression"}) {
            coding.attributes.emplace_back(attribute, element.label(attribute));
        }
        for (const TiledElement& child : element.children) {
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

    TileChunk read_chunk(const TiledElement& layer, const TiledElement& holder) {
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

    TiledLinks links_;
    TiledMap map_;
    std::uint64_t cells_ = 0;
};

}  // namespace

const TiledLabels& TileRef::labels() const {
    static const TiledLabels none;
    if (!tileset) {
        return none;
    }
    const auto found = tileset->tiles.find(id);
    return found != tileset->tiles.end() ? found->second : none;
}

TileRef find_tile(const Tilesets& tilesets, Gid gid) {
    gid = without_flags(gid);
    const auto after = tilesets.upper_bound(gid);
    if (after == tilesets.begin()) {
        return {nullptr, gid};
    }
    return {std::prev(after)->second, gid - std::prev(after)->first};
}

std::string read_linked_file(const Path& path) {
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) {
        throw IoError(fmt::format("cannot read {}: it is not a regular file", path.string()));
    }
    return read_text_file(path);
}

TiledMap parse_tiled_map(std::string_view text, const std::string& file,
                         const LinkReader& read_link) {
    return TiledMapReader(read_link).read(parse_tiled(text, file));
}

}  // namespace aislelab
