#include <utility>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/tiled/tiled_file.h"

namespace aislelab {
namespace {

/// Before Tiled 1.2, properties were an object from names to values.
void add_properties_from_old_form(const Element& values, std::vector<Element>& list) {
    for (const auto& [name, value] : values.attributes) {
        list.push_back({"property", values.file, values.line, {{"name", name}, {"value", value}}});
    }
}

/// The value of a property whose type is a class is an object from its members to their values.
void add_members_of_value(const Element& value, std::vector<Element>& list) {
    add_properties_from_old_form(value, list);
    for (const Element& inner : value.children) {
        list.push_back({"property", inner.file, inner.line, {{"name", inner.tag}}});
        add_members_of_value(inner, list.back().children);
    }
}

/// Before Tiled 1.2, `tiles` and `tileproperties` were objects with tile ids as keys.
void add_tiles_from_old_form(Element& by_id, std::vector<Element>& tiles) {
    for (Element& tile : by_id.children) {
        if (by_id.tag == "tileproperties") {
            tile.children.clear();
            add_properties_from_old_form(tile, tile.children);
            tile.attributes.clear();
        }
        tile.attributes.emplace_back("id", std::exchange(tile.tag, "tile"));
        tiles.push_back(std::move(tile));
    }
}

std::string tmx_tag(const Element& element) {
    if (element.tag == "layers") {
        return element.text("type") == "tilelayer" ? "layer" : element.label("type");
    }
    if (element.tag == "properties" || element.tag == "members") {
        return "property";
    }
    const bool plural = element.tag == "tilesets" || element.tag == "tiles" ||
                        element.tag == "objects" || element.tag == "chunks";
    return plural ? element.tag.substr(0, element.tag.size() - 1) : element.tag;
}

void give_tmx_shape(Element& element) {
    std::vector<Element> children;
    std::string points;
    const bool lists_tiles = element.has("tiles");
    const bool lists_properties = element.has("properties");
    for (Element& child : element.children) {
        if (child.tag == "polygon" || child.tag == "polyline") {
            points += fmt::format("{},{} ", child.number("x"), child.number("y"));
        } else if (child.tag == "tileproperties" || (child.tag == "tiles" && !lists_tiles)) {
            add_tiles_from_old_form(child, children);
        } else if (child.tag == "properties" && !lists_properties) {
            add_properties_from_old_form(child, children);
        } else if (child.tag == "value") {
            add_members_of_value(child, children);
        } else {
            child.tag = tmx_tag(child);
            give_tmx_shape(child);
            children.push_back(std::move(child));
        }
    }
    element.children = std::move(children);
    if (!points.empty()) {
        element.attributes.emplace_back("shape", element.has("polygon") ? "polygon" : "polyline");
        element.attributes.emplace_back("points", std::move(points));
    } else if (element.child("text") != nullptr) {
        element.attributes.emplace_back("shape", "text");
    }
    for (const char* shape : {"ellipse", "capsule"}) {
        if (element.text(shape) == "1") {
            element.attributes.emplace_back("shape", shape);
        }
    }
}

/// Old files do not say what they are.
std::string json_root_tag(const Element& root) {
    if (root.has("type")) {
        return root.label("type");
    }
    if (root.has("layers")) {
        return "map";
    }
    return root.has("tilewidth") ? "tileset" : "";
}

}  // namespace

Element parse_tiled(std::string_view text, const std::string& file) {
    if (trim(text).starts_with('<')) {
        return parse_tiled_xml(text, file);
    }
    if (!trim(text).starts_with('{')) {
        throw InputError(fmt::format("{}:1: a Tiled file is XML or a JSON object, and this is {}",
                                     file, trim(text).empty() ? "empty" : "neither"));
    }
    Element root = parse_json_elements(text, file);
    root.tag = json_root_tag(root);
    give_tmx_shape(root);
    return root;
}

}  // namespace aislelab
