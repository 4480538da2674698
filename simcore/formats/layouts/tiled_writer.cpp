#include "simcore/formats/layouts/tiled_writer.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/base64.h"
#include "simcore/formats/layouts/legend.h"

namespace aislelab {
namespace {

constexpr int tile_pixels = 32;

// A fixture's name has no control characters, which leaves only these to escape.
std::string xml_escaped(std::string_view name) {
    return replace_all(replace_all(replace_all(name, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

std::string json_escaped(std::string_view name) {
    return replace_all(replace_all(name, "\\", "\\\\"), "\"", "\\\"");
}

struct MarkerPoint {
    std::string_view name;
    int x = 0;
    int y = 0;
    /// Set where a fixture has taken the marker's name, which then no longer says what it is.
    std::optional<char> letter;
};

std::vector<MarkerPoint> marker_points(const Layout& layout, std::span<const Fixture> fixtures) {
    std::vector<MarkerPoint> points;
    for (int square = 0; square < std::ssize(layout.letters); ++square) {
        if (const char letter = layout.letters[square]; is_marker_letter(letter)) {
            const std::string_view name = marker_names[marker::all.find(letter)];
            const bool taken = std::ranges::count(fixtures, name, &Fixture::name) > 0;
            points.push_back({name, square % layout.width * tile_pixels + tile_pixels / 2,
                              square / layout.width * tile_pixels + tile_pixels / 2,
                              taken ? std::optional(letter) : std::nullopt});
        }
    }
    return points;
}

/// A line of gids for each row. Markers stand on floor, or on no tile if the game has no floor.
std::string gid_rows(const Layout& layout, std::span<const Fixture> fixtures) {
    std::vector<std::string> rows;
    for (int row = 0; row < layout.height; ++row) {
        std::vector<std::ptrdiff_t> gids;
        for (int column = 0; column < layout.width; ++column) {
            const char letter = layout.letter({column, row});
            const auto fixture = is_marker_letter(letter)
                                     ? std::ranges::find(fixtures, "floor", &Fixture::name)
                                     : std::ranges::find(fixtures, letter, &Fixture::letter);
            gids.push_back(fixture != fixtures.end() ? fixture - fixtures.begin() + 1 : 0);
        }
        rows.push_back(fmt::format("{}", fmt::join(gids, ",")));
    }
    return join(rows, ",\n");
}

/// A square of one colour as an XPM picture: pale if it can be walked on, dark if it gives cover.
std::string tile_picture(const Fixture& fixture, std::size_t index) {
    constexpr std::array<std::string_view, 4> dark{"7a5c3e", "3b3f46", "3e5c8a", "3f7f86"};
    constexpr std::array<std::string_view, 4> bright{"d9b44a", "7fb069", "d98a7e", "a992c9"};
    const std::string_view solid = (fixture.blocks_sight ? dark : bright)[index % dark.size()];
    std::string picture =
        fmt::format("/* XPM */\nstatic char* tile[] = {{\n\"{0} {0} 1 1\",\n\"x c #{1}\"",
                    tile_pixels, fixture.player_crosses ? "eeeae2" : solid);
    for (int row = 0; row < tile_pixels; ++row) {
        picture += fmt::format(",\n\"{}\"", std::string(tile_pixels, 'x'));
    }
    return picture + "};\n";
}

}  // namespace

std::string tmx_text(const Layout& layout, std::span<const Fixture> fixtures) {
    std::string tiles;
    for (std::size_t id = 0; id < fixtures.size(); ++id) {
        tiles += fmt::format(R"(  <tile id="{0}" type="{1}">
   <image format="xpm" width="{2}" height="{2}"><data encoding="base64">{3}</data></image>
  </tile>
)",
                             id, xml_escaped(fixtures[id].name), tile_pixels,
                             to_base64(tile_picture(fixtures[id], id)));
    }
    std::string objects;
    int id = 1;
    for (const MarkerPoint& point : marker_points(layout, fixtures)) {
        const std::string property =
            point.letter
                ? fmt::format(R"(<properties><property name="fixture" value="{}"/></properties>)",
                              *point.letter)
                : "";
        objects += fmt::format(
            R"(  <object id="{0}" name="{1}" type="{1}" x="{2}" y="{3}">{4}<point/></object>
)",
            id++, point.name, point.x, point.y, property);
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" nextlayerid="3" nextobjectid="{next}">
 <tileset firstgid="1" name="fixtures" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="0">
{tiles} </tileset>
 <layer id="1" name="fixtures" width="{width}" height="{height}">
  <data encoding="csv">
{gids}
</data>
 </layer>
 <objectgroup id="2" name="markers">
{objects} </objectgroup>
</map>
)",
                       fmt::arg("width", layout.width), fmt::arg("height", layout.height),
                       fmt::arg("side", tile_pixels), fmt::arg("next", id),
                       fmt::arg("count", fixtures.size()), fmt::arg("tiles", tiles),
                       fmt::arg("gids", gid_rows(layout, fixtures)), fmt::arg("objects", objects));
}

std::string tiled_json_text(const Layout& layout, std::span<const Fixture> fixtures) {
    std::vector<std::string> tiles;
    for (const Fixture& fixture : fixtures) {
        tiles.push_back(
            fmt::format(R"(   {{"id":{},"type":"{}"}})", tiles.size(), json_escaped(fixture.name)));
    }
    std::vector<std::string> objects;
    for (const MarkerPoint& point : marker_points(layout, fixtures)) {
        const std::string property =
            point.letter
                ? fmt::format(
                      R"(,"properties":[{{"name":"fixture","type":"string","value":"{}"}}])",
                      *point.letter)
                : "";
        objects.push_back(fmt::format(
            R"(   {{"id":{0},"name":"{1}","type":"{1}","point":true,"visible":true,"x":{2},"y":{3}{4}}})",
            objects.size() + 1, point.name, point.x, point.y, property));
    }
    return fmt::format(
        R"({{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",
 "width":{width},"height":{height},"tilewidth":{side},"tileheight":{side},"infinite":false,
 "nextlayerid":3,"nextobjectid":{next},
 "tilesets":[
  {{"firstgid":1,"name":"fixtures","tilewidth":{side},"tileheight":{side},"tilecount":{count},
   "columns":0,"margin":0,"spacing":0,"tiles":[
{tiles}]}}],
 "layers":[
  {{"id":1,"name":"fixtures","type":"tilelayer","x":0,"y":0,"width":{width},"height":{height},
   "opacity":1,"visible":true,"data":[
{gids}]}},
  {{"id":2,"name":"markers","type":"objectgroup","x":0,"y":0,"draworder":"topdown",
   "opacity":1,"visible":true,"objects":[
{objects}]}}]}}
)",
        fmt::arg("width", layout.width), fmt::arg("height", layout.height),
        fmt::arg("side", tile_pixels), fmt::arg("next", objects.size() + 1),
        fmt::arg("count", fixtures.size()), fmt::arg("tiles", join(tiles, ",\n")),
        fmt::arg("gids", gid_rows(layout, fixtures)), fmt::arg("objects", join(objects, ",\n")));
}

}  // namespace aislelab
