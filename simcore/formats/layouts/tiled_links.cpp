#include "simcore/formats/layouts/tiled_links.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr Gid highest_tile_id = without_flags(std::numeric_limits<Gid>::max());

Path linked_path(const TiledElement& link, std::string_view attribute) {
    const std::string_view relative = link.text(attribute);
    if (relative.size() > 4096) {
        link.refuse(fmt::format("the {} is too long to be a path", attribute));
    }
    return (Path(*link.file).parent_path() / replace_all(relative, "\\", "/")).lexically_normal();
}

Vec2 anchor_of(const TiledElement& tileset) {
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

void override_label(std::string& label, std::string own) {
    if (!own.empty()) {
        label = std::move(own);
    }
}

std::shared_ptr<const Tileset> read_tileset(const TiledElement& element) {
    auto tileset = std::make_shared<Tileset>();
    tileset->name = element.label("name");
    tileset->tile_size = {element.number("tilewidth"), element.number("tileheight")};
    tileset->anchor = anchor_of(element);
    for (const TiledElement& tile : element.children) {
        if (tile.tag == "tile") {
            TiledLabels& labels = tileset->tiles[tile.whole("id", 0, highest_tile_id)];
            override_label(labels.fixture, tile.fixture_property());
            override_label(labels.class_name, tile.class_name());
            tile.copy_part_properties(labels.properties);
        }
    }
    return tileset;
}

std::vector<Vec2> read_points(const TiledElement& object) {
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

/// Whatever the element does not say stays as it is in `object`.
TiledObject overridden(TiledObject object, const TiledElement& element, const Tilesets& tilesets) {
    object.line = element.line;
    override_label(object.labels.fixture, element.fixture_property());
    override_label(object.labels.class_name, element.class_name());
    override_label(object.labels.name, element.label("name"));
    element.copy_part_properties(object.labels.properties);
    object.has_own_class = !element.class_name().empty();
    const auto gid = static_cast<Gid>(element.whole("gid", 0, std::numeric_limits<Gid>::max(), 0));
    if (without_flags(gid) != 0) {
        object.tile = find_tile(tilesets, gid);
    }
    object.position = {element.number("x"), element.number("y")};
    object.size = {element.number("width", object.size.x), element.number("height", object.size.y)};
    object.degrees = element.number("rotation", object.degrees);
    if (const std::string_view shape = element.text("shape"); shape == "ellipse") {
        object.shape = TiledObject::Shape::ellipse;
    } else if (shape == "polygon" || shape == "polyline") {
        object.shape =
            shape == "polygon" ? TiledObject::Shape::polygon : TiledObject::Shape::polyline;
        object.points = std::make_shared<std::vector<Vec2>>(read_points(element));
    }
    return object;
}

}  // namespace

Tilesets TiledLinks::tilesets_of(const TiledElement& owner) {
    Tilesets tilesets;
    for (const TiledElement& child : owner.children) {
        if (child.tag == "tileset") {
            const auto first = static_cast<Gid>(child.whole("firstgid", 1, highest_tile_id));
            tilesets[first] = child.has("source") ? linked_tileset(child) : read_tileset(child);
        }
    }
    return tilesets;
}

TiledObject TiledLinks::read_object(const TiledElement& element, const Tilesets& tilesets) {
    return overridden(element.has("template") ? template_of(element) : TiledObject(), element,
                      tilesets);
}

TiledElement TiledLinks::load(const TiledElement& link, const Path& path, std::string_view tag) {
    std::string text;
    try {
        text = read_link_(path);
    } catch (const IoError& error) {
        throw IoError(fmt::format("{}: {}: {}", link.place(), tag, error.what()));
    }
    bytes_read_ += text.size();
    if (bytes_read_ > limits::file_bytes) {
        link.refuse(fmt::format("the tilesets and templates come to more than the limit of {} MB",
                                limits::file_bytes >> 20U));
    }
    TiledElement root = parse_tiled(text, path.string());
    if (root.tag != tag) {
        link.refuse(fmt::format("{} is not a Tiled {}", path.string(), tag));
    }
    return root;
}

std::shared_ptr<const Tileset> TiledLinks::linked_tileset(const TiledElement& link) {
    const Path path = linked_path(link, "source");
    std::shared_ptr<const Tileset>& tileset = tilesets_[path.string()];
    if (!tileset) {
        tileset = read_tileset(load(link, path, "tileset"));
    }
    return tileset;
}

const TiledObject& TiledLinks::template_of(const TiledElement& link) {
    const Path path = linked_path(link, "template");
    if (const auto known = templates_.find(path.string()); known != templates_.end()) {
        return known->second;
    }
    const TiledElement root = load(link, path, "template");
    const auto object = std::ranges::find(root.children, "object", &TiledElement::tag);
    if (object == root.children.end()) {
        root.refuse("the template has no object");
    }
    // A template's gid counts in the template's own tileset.
    return templates_[path.string()] = overridden({}, *object, tilesets_of(root));
}

}  // namespace aislelab
