#include "simcore/formats/layouts/tiled/tiled_writer.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/base64.h"
#include "simcore/formats/layouts/tiled/tiled_draft.h"

namespace aislelab {
namespace {

// Names have no control characters, which leaves only these to escape.
std::string xml_escaped(std::string_view name) {
    return replace_all(replace_all(replace_all(name, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

std::string json_escaped(std::string_view name) {
    return replace_all(replace_all(name, "\\", "\\\\"), "\"", "\\\"");
}

int centre_pixel(int square) {
    return square * drafted_tile_pixels + drafted_tile_pixels / 2;
}

/// A polyline's corners, in pixels from the first.
std::string corners_text(const DraftObject& object, fmt::format_string<int, int> corner,
                         std::string_view separator) {
    std::vector<std::string> corners;
    corners.reserve(object.squares.size());
    const Coord first = object.squares.front();
    for (const Coord at : object.squares) {
        corners.push_back(fmt::format(corner, (at.column - first.column) * drafted_tile_pixels,
                                      (at.row - first.row) * drafted_tile_pixels));
    }
    return join(corners, separator);
}

/// The left, top, width and height of a rectangle, in pixels.
std::string rectangle_text(const DraftObject& object, fmt::format_string<int, int, int, int> form) {
    const Coord first = object.squares.front();
    const Coord last = object.squares.back();
    return fmt::format(form, first.column * drafted_tile_pixels, first.row * drafted_tile_pixels,
                       (last.column - first.column + 1) * drafted_tile_pixels,
                       (last.row - first.row + 1) * drafted_tile_pixels);
}

/// A square of one colour, as XPM.
std::string tile_picture(const DraftTile& tile) {
    std::string picture =
        fmt::format("/* XPM */\nstatic char* tile[] = {{\n\"{0} {0} 1 1\",\n\"x c #{1}\"",
                    drafted_tile_pixels, tile.colour);
    for (int row = 0; row < drafted_tile_pixels; ++row) {
        picture += fmt::format(",\n\"{}\"", std::string(drafted_tile_pixels, 'x'));
    }
    return picture + "};\n";
}

std::string xml_properties(const std::vector<DraftProperty>& properties) {
    std::string text;
    for (const DraftProperty& property : properties) {
        text += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", property.name,
                            property.type, xml_escaped(property.value));
    }
    return text.empty() ? text : "<properties>" + text + "</properties>";
}

std::string json_properties(const std::vector<DraftProperty>& properties) {
    std::vector<std::string> texts;
    texts.reserve(properties.size());
    for (const DraftProperty& property : properties) {
        texts.push_back(fmt::format(
            R"({{"name":"{}","type":"{}","value":{}}})", property.name, property.type,
            property.type == "string" ? '"' + json_escaped(property.value) + '"' : property.value));
    }
    return texts.empty() ? "" : R"(,"properties":[)" + join(texts, ",") + "]";
}

std::string xml_object(const DraftObject& object, int id) {
    if (object.is_rectangle) {
        return fmt::format("  <object id=\"{}\" name=\"{}\" type=\"{}\" {}>{}</object>\n", id,
                           xml_escaped(object.name), object.class_name,
                           rectangle_text(object, R"(x="{}" y="{}" width="{}" height="{}")"),
                           xml_properties(object.properties));
    }
    return fmt::format(
        "  <object id=\"{}\" name=\"{}\" type=\"{}\" x=\"{}\" y=\"{}\">{}{}</object>\n", id,
        xml_escaped(object.name), object.class_name, centre_pixel(object.squares[0].column),
        centre_pixel(object.squares[0].row), xml_properties(object.properties),
        object.squares.size() == 1
            ? "<point/>"
            : fmt::format(R"(<polyline points="{}"/>)", corners_text(object, "{},{}", " ")));
}

std::string json_object(const DraftObject& object, int id) {
    if (object.is_rectangle) {
        return fmt::format(R"(   {{"id":{},"name":"{}","type":"{}","visible":true,{}{}}})", id,
                           json_escaped(object.name), object.class_name,
                           rectangle_text(object, R"("x":{},"y":{},"width":{},"height":{})"),
                           json_properties(object.properties));
    }
    return fmt::format(
        R"(   {{"id":{},"name":"{}","type":"{}",{},"visible":true,"x":{},"y":{}{}}})", id,
        json_escaped(object.name), object.class_name,
        object.squares.size() == 1
            ? R"("point":true)"
            : fmt::format(R"("polyline":[{}])", corners_text(object, R"({{"x":{},"y":{}}})", ",")),
        centre_pixel(object.squares[0].column), centre_pixel(object.squares[0].row),
        json_properties(object.properties));
}

}  // namespace

std::string tmx_text(const Layout& layout, std::span<const Fixture> fixtures) {
    const TiledDraft draft = tiled_draft_of(layout, fixtures);
    std::string tiles;
    for (std::size_t id = 0; id < draft.tiles.size(); ++id) {
        const DraftTile& tile = draft.tiles[id];
        tiles += fmt::format(R"(  <tile id="{0}" type="{1}">{4}
   <image format="xpm" width="{2}" height="{2}"><data encoding="base64">{3}</data></image>
  </tile>
)",
                             id, xml_escaped(tile.class_name), drafted_tile_pixels,
                             to_base64(tile_picture(tile)), xml_properties(tile.properties));
    }
    std::string layers;
    int layer_id = 1;
    for (const DraftTileLayer& layer : draft.tile_layers) {
        layers += fmt::format(R"( <layer id="{}" name="{}" width="{}" height="{}" opacity="{}">
  <data encoding="csv">
{}
</data>
 </layer>
)",
                              layer_id++, layer.name, layout.width, layout.height, layer.opacity,
                              layer.gids);
    }
    int object_id = 1;
    for (const DraftObjectLayer& layer : draft.object_layers) {
        layers += fmt::format(" <objectgroup id=\"{}\" name=\"{}\">\n", layer_id++, layer.name);
        for (const DraftObject& object : layer.objects) {
            layers += xml_object(object, object_id++);
        }
        layers += " </objectgroup>\n";
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{0}" height="{1}" tilewidth="{2}" tileheight="{2}" infinite="0" nextlayerid="{3}" nextobjectid="{4}">{8}
 <tileset firstgid="1" name="fixtures" tilewidth="{2}" tileheight="{2}" tilecount="{5}" columns="0">
{6} </tileset>
{7}</map>
)",
                       layout.width, layout.height, drafted_tile_pixels, layer_id, object_id,
                       draft.tiles.size(), tiles, layers, xml_properties(draft.properties));
}

std::string tiled_json_text(const Layout& layout, std::span<const Fixture> fixtures) {
    const TiledDraft draft = tiled_draft_of(layout, fixtures);
    std::vector<std::string> tiles;
    tiles.reserve(draft.tiles.size());
    for (const DraftTile& tile : draft.tiles) {
        tiles.push_back(fmt::format(R"(   {{"id":{},"type":"{}"{}}})", tiles.size(),
                                    json_escaped(tile.class_name),
                                    json_properties(tile.properties)));
    }
    std::vector<std::string> layers;
    layers.reserve(draft.tile_layers.size());
    for (const DraftTileLayer& layer : draft.tile_layers) {
        layers.push_back(fmt::format(
            R"(  {{"id":{},"name":"{}","type":"tilelayer","x":0,"y":0,"width":{},"height":{},
   "opacity":{},"visible":true,"data":[
{}]}})",
            layers.size() + 1, layer.name, layout.width, layout.height, layer.opacity, layer.gids));
    }
    int object_id = 1;
    for (const DraftObjectLayer& layer : draft.object_layers) {
        std::vector<std::string> objects;
        objects.reserve(layer.objects.size());
        for (const DraftObject& object : layer.objects) {
            objects.push_back(json_object(object, object_id++));
        }
        layers.push_back(fmt::format(
            R"(  {{"id":{},"name":"{}","type":"objectgroup","x":0,"y":0,"draworder":"topdown",
   "opacity":1,"visible":true,"objects":[
{}]}})",
            layers.size() + 1, layer.name, join(objects, ",\n")));
    }
    return fmt::format(
        R"({{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",
 "width":{0},"height":{1},"tilewidth":{2},"tileheight":{2},"infinite":false,
 "nextlayerid":{3},"nextobjectid":{4}{8},
 "tilesets":[
  {{"firstgid":1,"name":"fixtures","tilewidth":{2},"tileheight":{2},"tilecount":{5},
   "columns":0,"margin":0,"spacing":0,"tiles":[
{6}]}}],
 "layers":[
{7}]}}
)",
        layout.width, layout.height, drafted_tile_pixels, layers.size() + 1, object_id,
        tiles.size(), join(tiles, ",\n"), join(layers, ",\n"), json_properties(draft.properties));
}

}  // namespace aislelab
