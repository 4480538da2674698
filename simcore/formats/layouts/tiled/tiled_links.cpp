#include "simcore/formats/layouts/tiled/tiled_links.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/tiled/tiled_file.h"

namespace aislelab {
namespace {

constexpr Gid highest_tile_id = without_flags(std::numeric_limits<Gid>::max());

Path linked_path(const Element& link, std::string_view attribute) {
    const std::string_view relative = link.text(attribute);
    if (relative.size() > 4096) {
        link.refuse(fmt::format("the {} is too long to be a path", attribute));
    }
    return (Path(*link.file).parent_path() / replace_all(relative, "\\", "/")).lexically_normal();
}

Vec2 anchor_of(const Element& tileset) {
    const std::string alignment = tileset.label("objectalignment");
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    const auto share = [](bool at_start, bool at_end) {
        return 0.5 + (at_end ? 0.5 : 0) - (at_start ? 0.5 : 0);
    };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// Some versions of Tiled call it `type`.
std::string class_of(const Element& element) {
    return element.label(trim(element.text("class")).empty() ? "type" : "class");
}

/// A tile of an image collection is its whole picture, or a part of it.
Vec2 size_of_tile(const Element& tile) {
    const Element* image = tile.child("image");
    const Vec2 picture = image != nullptr
                             ? Vec2{image->number("width"), image->number("height")}
                             : Vec2{tile.number("imagewidth"), tile.number("imageheight")};
    return {tile.number("width", picture.x), tile.number("height", picture.y)};
}

std::vector<Vec2> read_points(const Element& object) {
    std::vector<Vec2> points;
    for (std::string_view rest = trim(object.text("points")); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = to_number(pair.substr(0, comma));
        const std::optional<double> y = to_number(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y ||
            std::max(std::abs(*x), std::abs(*y)) > furthest_in_map) {
            object.refuse(fmt::format("'{}' is not a point x,y on the map", pair.substr(0, 40)));
        }
        points.push_back({*x, *y});
        rest = trim(rest.substr(pair.size()));
    }
    if (points.empty()) {
        object.refuse("the polygon or polyline has no points");
    }
    return points;
}

}  // namespace

std::shared_ptr<const Tileset> TiledLinks::read_tileset(const Element& element) {
    auto tileset = std::make_shared<Tileset>();
    tileset->name = element.label("name");
    tileset->tile_size = {element.number("tilewidth"), element.number("tileheight")};
    tileset->anchor = anchor_of(element);
    if (const Element* offset = element.child("tileoffset")) {
        tileset->offset = {offset->number("x"), offset->number("y")};
    }
    tileset->fits_grid = element.text("tilerendersize") == "grid";
    tileset->keeps_aspect = element.text("fillmode") == "preserve-aspect-fit";
    for (const Element& tile : element.children) {
        if (tile.tag == "tile") {
            read_tile(tile, tileset->tiles[tile.whole("id", 0, highest_tile_id)]);
        }
    }
    return tileset;
}

// Old files describe one tile in several elements.
void TiledLinks::read_tile(const Element& element, TiledTile& tile) {
    tile.labels.override_with(labels_->read(element, class_of(element)));
    if (const Vec2 size = size_of_tile(element); size != Vec2()) {
        tile.size = size;
    }
    const Element* group = element.child("objectgroup");
    if (group == nullptr) {
        return;
    }
    for (const Element& child : group->children) {
        if (child.tag != "object") {
            continue;
        }
        const TiledObject object = overridden({}, child, {});
        if (object.points || (object.size != Vec2() && object.kind != TiledObject::Kind::text)) {
            tile.collisions.push_back({object.labels, object.outline({})});
        }
    }
}

TiledObject TiledLinks::overridden(TiledObject object, const Element& element,
                                   const Tilesets& tilesets) {
    object.line = element.line;
    object.id = element.label("id");
    object.labels.override_with(labels_->read(element, class_of(element)));
    object.has_own_class = !class_of(element).empty();
    const auto gid = static_cast<Gid>(element.whole("gid", 0, std::numeric_limits<Gid>::max(), 0));
    if (without_flags(gid) != 0) {
        object.tile = find_tile(tilesets, gid);
    }
    object.position = {element.number("x"), element.number("y")};
    object.size = {element.number("width", object.size.x), element.number("height", object.size.y)};
    object.degrees = element.number("rotation", object.degrees);
    constexpr std::array<std::string_view, 6> kinds{"rectangle", "ellipse",  "capsule",
                                                    "polygon",   "polyline", "text"};
    if (const auto* kind = std::ranges::find(kinds, element.text("shape")); kind != kinds.end()) {
        object.kind = static_cast<TiledObject::Kind>(kind - kinds.begin());
        if (kind->starts_with("poly")) {
            object.points = std::make_shared<std::vector<Vec2>>(read_points(element));
        }
    }
    return object;
}

Tilesets TiledLinks::tilesets_of(const Element& owner) {
    Tilesets tilesets;
    for (const Element& child : owner.children) {
        if (child.tag == "tileset") {
            const auto first = static_cast<Gid>(child.whole("firstgid", 1, highest_tile_id));
            tilesets[first] = child.has("source") ? linked_tileset(child) : read_tileset(child);
        }
    }
    return tilesets;
}

TiledObject TiledLinks::read_object(const Element& element, const Tilesets& tilesets) {
    return overridden(element.has("template") ? template_of(element) : TiledObject(), element,
                      tilesets);
}

Element TiledLinks::load(const Element& link, const Path& path, std::string_view tag) {
    Element root =
        parse_tiled(files_->read(path, fmt::format("{}: {}", link.place(), tag)), path.string());
    if (root.tag != tag) {
        link.refuse(fmt::format("{} is not a Tiled {}", path.string(), tag));
    }
    return root;
}

std::shared_ptr<const Tileset> TiledLinks::linked_tileset(const Element& link) {
    if (link.text("source").ends_with(":/automap-tiles.tsx")) {
        auto built_in = std::make_shared<Tileset>();
        built_in->is_built_in = true;
        return built_in;
    }
    const Path path = linked_path(link, "source");
    std::shared_ptr<const Tileset>& tileset = tilesets_[path.string()];
    if (!tileset) {
        tileset = read_tileset(load(link, path, "tileset"));
    }
    return tileset;
}

const TiledObject& TiledLinks::template_of(const Element& link) {
    const Path path = linked_path(link, "template");
    if (const auto known = templates_.find(path.string()); known != templates_.end()) {
        return known->second;
    }
    const Element root = load(link, path, "template");
    const auto object = std::ranges::find(root.children, "object", &Element::tag);
    if (object == root.children.end()) {
        root.refuse("the template has no object");
    }
    // A template's gid counts in the template's own tileset.
    return templates_[path.string()] = overridden({}, *object, tilesets_of(root));
}

}  // namespace aislelab
