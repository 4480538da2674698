#include "tests/formats/layout_files.h"

namespace aislelab {
namespace {

class TiledRules : public LayoutFiles {
protected:
    [[nodiscard]] std::string tmx(const std::string& body, const LetterMap& map = {}) const {
        return plan("a.tmx", small_tmx(body), map);
    }

    [[nodiscard]] std::string objects(const std::string& body, const LetterMap& map = {}) const {
        return tmx(props + "<objectgroup name='Things'>" + body + "</objectgroup>", map);
    }

    /// Gids 1 and 2 have classes, 8 has a property too, and 3 to 7 have nothing.
    const std::string props =
        "<tileset firstgid='1' name='props' tilewidth='10' tileheight='10'>"
        "<tile id='0' type='Shelf'/><tile id='1' class='ITEM'/><tile id='7' type='shelf'>"
        "<properties><property name='Fixture' value='F'/></properties></tile></tileset>";
};

TEST_F(TiledRules, ATileIsItsPropertyElseItsClassElseItsLayer) {
    EXPECT_EQ(tmx(props + csv_layer("Wall", "8,1,3,0,2,0")), "FS#\n.*.\n");
}

TEST_F(TiledRules, AllFourFlagsAreCleared) {
    EXPECT_EQ(
        tmx(props +
            csv_layer("wall", "2147483649,1073741825,536870913,268435457,4026531841,4026531840")),
        "SSS\nSS.\n");
}

TEST_F(TiledRules, EveryEncodingGivesTheSameTiles) {
    for (const char* data :
         {"><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='3'/>",
          "encoding='csv'>\n1,0,\n2147483650,3\n",
          "encoding='base64'>\n AQAAAAAAAAACAACAAwAAAA==\n",
          "encoding='base64' compression='zlib'>eJxjZIAAJgaGBmYgDQACvACH",
          "encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAAmBoYGZiANAMXCpaMQAAAA",
          "encoding='base64' compression='zstd'>KLUv/QRYgQAAAQAAAAAAAAACAACAAwAAAAMHgHw="}) {
        EXPECT_EQ(plan("a.tmx", "<map width='2' height='2' tilewidth='8' tileheight='8'>" + props +
                                    "<layer name='wall'><data " + data + "</data></layer></map>"),
                  "S.\n*#\n")
            << data;
    }
}

TEST_F(TiledRules, LaterLayersCoverEarlierOnesButNeverAMarker) {
    EXPECT_EQ(
        tmx(csv_layer("exit", "1,0,0,0,0,0") + csv_layer("wall", "1,1,1,1,0,0") +
            "<group visible='0'><group>" + csv_layer("floor", "0,1,0,0,0,0") + "</group></group>"),
        "X.#\n#..\n");
}

TEST_F(TiledRules, WhatIsUnmappedIsListedWithItsCount) {
    const std::string map =
        small_tmx("<tileset firstgid='1' name='t'><tile id='0' type='Crate'/></tileset>" +
                  csv_layer("wall", "1,1,0,0,0,0") + csv_layer("Walls", "0,0,2,0,0,3") +
                  csv_layer("Unused", "0,0,0,0,0,0") +
                  "<objectgroup name='Notes'><object name='Spawn' x='1' y='11'/><object "
                  "x='99'/></objectgroup>");
    EXPECT_EQ(unmapped("a.tmx", map), "Crate 2;Walls 2;Spawn 1;Notes 1;");
    EXPECT_EQ(plan("a.tmx", map,
                   {{"Crate", "T"},
                    {"walls", "wall"},
                    {"t:2", "deli"},
                    {"Spawn", "start"},
                    {"Notes", "ignore"}}),
              "TT#\n@.D\n");
}

TEST_F(TiledRules, IgnoringALayerKeepsTheTilesThatSayWhatTheyAre) {
    EXPECT_EQ(tmx(props + csv_layer("Ground", "3,1,3,3,3,3"), {{"Ground", "ignore"}}),
              ".S.\n...\n");
}

TEST_F(TiledRules, AnObjectIsItsClassOrNameAtItsCentre) {
    EXPECT_EQ(
        objects(
            "<object type='start' name='exit' x='0' y='0'/><object class='Hunter' x='19.9' y='5'/>"
            "<object class='Door' name='exit' x='16' y='6' width='12' height='12'/>"),
        "@E.\n..X\n");
    EXPECT_EQ(tmx("<objectgroup name='Cans'><object x='5' y='15'/></objectgroup>"), "...\nK..\n");
}

TEST_F(TiledRules, ATileObjectStandsOnItsBottomLeftUnlessItsTilesetSaysOtherwise) {
    EXPECT_EQ(objects("<object gid='2' x='0' y='10' width='10' height='10'/>"
                      "<object gid='2147483650' type='exit' x='20' y='20'/>"),
              "*..\n..X\n");
    EXPECT_EQ(tmx("<tileset firstgid='1' objectalignment='topright'/><objectgroup name='item'>"
                  "<object gid='1' x='10' y='10' width='10' height='10'/></objectgroup>"),
              "...\n*..\n");
}

TEST_F(TiledRules, AFixtureObjectFillsTheSquaresWhoseCentresItCoversOrComesBetween) {
    EXPECT_EQ(objects("<object type='deli' x='8' y='-50' width='99' height='62'/>"), ".DD\n...\n");
    EXPECT_EQ(objects("<object type='deli' x='10' y='0' width='20' height='10' rotation='90'/>"),
              "D..\nD..\n");
    EXPECT_EQ(objects("<object type='deli'><polygon points='0,0 32,0 0,21'/></object>"),
              "DDD\nD..\n");
    EXPECT_EQ(objects("<object type='deli' y='1' width='30' height='30'><ellipse/></object>"),
              "DDD\nDDD\n");
    EXPECT_EQ(objects("<object type='deli' y='3' width='30' height='30'><ellipse/></object>"),
              ".D.\nDDD\n");
    EXPECT_EQ(objects("<object type='deli' x='21' y='11' width='2' height='2'/>"), "...\n..D\n");
}

TEST_F(TiledRules, OffsetsOfLayersAndGroupsAddUp) {
    EXPECT_EQ(tmx("<group offsetx='9'>" + csv_layer("wall", "1,0,0,0,0,0") +
                  "<objectgroup name='start' offsetx='9' offsety='10'><object x='5' "
                  "y='5'/></objectgroup></group>"),
              ".#.\n..@\n");
}

TEST_F(TiledRules, WhatCannotBeDrawnIsRefused) {
    EXPECT_REFUSED(objects("\n<object type='exit' x='30' y='5'/>"), "a.tmx:3", "3,0", "outside");
    EXPECT_REFUSED(objects("<object type='exit'/><object type='item'/>"), "0,0", "two markers");
    EXPECT_REFUSED(objects("<object type='exit' x='-5'/><object type='Lamp'/>"), "'Lamp'");
}

TEST_F(TiledRules, AnInfiniteMapIsTheBoundingBoxOfItsTiles) {
    EXPECT_EQ(
        plan("a.tmj",
             R"({"infinite": true, "width": 900, "height": 1, "tilewidth": 10, "tileheight": 10,
        "layers": [{"type": "tilelayer", "name": "wall", "chunks": [
            {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]},
            {"x": 0, "y": 0, "width": 2, "height": 2, "data": [0, 1, 0, 0]}]},
          {"type": "objectgroup", "objects": [{"name": "start", "x": -0.5, "y": 2}]}]})"),
        "#..\n@.#\n");
}

TEST_F(TiledRules, LinkedFilesAreRelativeToTheirHolderInEitherSyntax) {
    folder.write("art/été.tsj",
                 R"({"type": "tileset", "tiles": [{"id": 40, "class": "freezer"}]})");
    folder.write("art/loot.tsx", "<tileset><tile id='2' type='item'/></tileset>");
    folder.write("art/kit/loot.tj",
                 R"({"type": "template", "tileset": {"firstgid": 1, "source": "../loot.tsx"},
        "object": {"gid": 3, "width": 10, "height": 10}})");
    EXPECT_EQ(plan("maps/a.tmx",
                   small_tmx(props + "<tileset firstgid='100' source='../art/été.tsj'/>" +
                             csv_layer("wall", "1,140,100,0,0,0") +
                             "<objectgroup><object template='../art/kit/loot.tj' x='0' y='20'/>"
                             "<object template='../art/kit/loot.tj' type='cans' x='0' y='20' "
                             "width='50'/></objectgroup>")),
              "SF#\n*.K\n");
    EXPECT_THAT(
        refusal_of<IoError>([&] { return tmx("<tileset firstgid='1' source='gone.tsx'/>"); }),
        mentions("a.tmx:2", "gone.tsx"));
    EXPECT_REFUSED(tmx("<tileset firstgid='1' source='a.tmx'/>"), "a.tmx:2", "not a Tiled tileset");
}

TEST_F(TiledRules, JsonFromOldAndNewVersionsReadsAlike) {
    for (
        const std::string tiles :
        {R"("tiles": [{"id": 0, "type": "shelf"}, {"id": 1, "properties": [{"name": "fixture", "value": "deli"}]}])",
         R"("tiles": {"0": {"type": "shelf"}}, "tileproperties": {"1": {"fixture": "deli"}})"}) {
        EXPECT_EQ(plan("a.json", R"({"width": 3, "height": 1, "tilewidth": 8, "tileheight": 8,
            "layers": [{"type": "tilelayer", "name": "x", "data": [1, 2, 0]},
              {"type": "objectgroup", "name": "table", "objects": [{"x": 16, "y": 0,
                 "polygon": [{"x": 0, "y": 0}, {"x": 9.5, "y": 0}, {"x": 0, "y": 9.5}]}]}],
            "tilesets": [{"firstgid": 1, )" +
                                     tiles + "}]}"),
                  "SDT\n");
    }
}

TEST_F(TiledRules, DamageIsNamedWithItsLine) {
    EXPECT_REFUSED(tmx("\n<layer>"), "a.tmx:3", "not valid XML");
    EXPECT_REFUSED(plan("a.tmj", "{\n\"width\": 3,,\n}"), "a.tmj:2", "not valid JSON");
    EXPECT_REFUSED(plan("a.tmj", "\n{\"layers\": []}"), "a.tmj:2", "no width");
    EXPECT_REFUSED(plan("a.json", "{\"name\": 1}"), "not a Tiled map");
    EXPECT_REFUSED(plan("a.tsx", "<?xml version='1.0'?><tileset/>"), "tileset", "give the map");
    EXPECT_REFUSED(tmx(csv_layer("wall", "1,1")), "a.tmx:2", "'wall'", "2 tiles", "needs 6");
    EXPECT_REFUSED(tmx(csv_layer("wall", "1,1,1,1,1,-1")), "'-1'");
    EXPECT_REFUSED(objects("<object type='exit' x='1,5'/>"), "x: '1,5'");
    EXPECT_REFUSED(tmx("<layer><data encoding='base64'>?</data></layer>"), "base64");
    EXPECT_REFUSED(tmx("<layer><data encoding='base64' compression='zlib'>eJxj</data></layer>"),
                   "damaged");
    EXPECT_REFUSED(tmx("<layer><data encoding='base64' compression='lzma'/></layer>"), "'lzma'");
}

}  // namespace
}  // namespace aislelab
