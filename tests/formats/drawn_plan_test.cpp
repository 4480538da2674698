// From shapes to squares, and the mapping: what all drawn levels share. Tiled supplies the shapes.
#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/drawing/shape.h"
#include "simcore/formats/layouts/plan_changes.h"
#include "simcore/world/sight.h"
#include "tests/formats/layout_files.h"

namespace aislelab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class DrawnPlan : public LayoutFiles {
protected:
    /// A map of 7 x 5 tiles of 32 pixels.
    void draw(const std::string& body) const {
        folder.write("a.tmx",
                     "<map width='7' height='5' tilewidth='32' tileheight='32'>" + body + "</map>");
    }

    [[nodiscard]] Layout with_walls(const std::string& objects, int subdivide = 0) const {
        draw("<objectgroup name='wall'>" + objects + "</objectgroup>");
        return imported("a.tmx", {}, {}, subdivide);
    }
};

TEST_F(DrawnPlan, AWallThinnerThanASquareStillDivides) {
    for (const char* wall : {"<object x='98' width='6' height='160'/>",
                             "<object x='88'><polygon points='0,0 6,0 20,160 14,160'/></object>",
                             "<object x='100'><polyline points='0,0 0,80 30,160'/></object>",
                             "<object x='96' width='0' height='160'/>"}) {
        const Layout plan = with_walls(wall);
        EXPECT_EQ(route(plan, {0, 2}, {6, 2}), std::nullopt) << wall;
        EXPECT_LE(std::ranges::count(plan.letters, '#'), 6) << wall;
    }
}

TEST_F(DrawnPlan, NoStepAndNoSightCrossesAnyLine) {
    Random random(5);
    for (int trial = 0; trial < 40; ++trial) {
        // From above the map to below it, with a bend.
        Shape line{{}, false};
        for (const double y : {-10.0, 160 * random.unit(), 170.0}) {
            line.corners.push_back({224 * random.unit(), y});
        }
        const std::vector<Vec2>& at = line.corners;
        const Layout plan =
            with_walls(fmt::format("<object><polyline points='{},{} {},{} {},{}'/></object>",
                                   at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y));
        Shape left = line;
        left.closed = true;
        left.corners.insert(left.corners.end(), {{-10, 170}, {-10, -10}});
        const Grid grid(plan, shipped_game().fixtures(1));
        for (int pair = 0; pair < 35 * 35; ++pair) {
            const Coord a{pair % 7, pair / 7 % 5};
            const Coord b{pair / 35 % 7, pair / 245};
            if (plan.letter(a) == '.' && plan.letter(b) == '.' &&
                left.contains(plan.imported.centre(a)) != left.contains(plan.imported.centre(b))) {
                ASSERT_FALSE(walk_sight(grid, grid.square(a), grid.square(b), false))
                    << layout_text(plan);
            }
        }
    }
}

TEST_F(DrawnPlan, AMarkerBesideAThinWallStaysOnItsSideAndMakesNoHole) {
    const Layout plan =
        with_walls("<object x='98' width='2' height='160'/><object type='start' x='104' y='80'/>");
    EXPECT_EQ(plan.letter({4, 2}), marker::start);
    EXPECT_EQ(route(plan, {0, 2}, {6, 2}), std::nullopt);
}

TEST_F(DrawnPlan, AWayThatTheSquaresCloseIsReportedWithWhatOpensIt) {
    const std::string doorway =
        "<object x='96' width='32' height='84'/><object x='96' y='108' width='32' height='52'/>";
    const Layout plan = with_walls(doorway);
    EXPECT_EQ(route(plan, {0, 2}, {6, 2}), std::nullopt);
    EXPECT_THAT(plan.imported.left_out,
                ElementsAre(AllOf(HasSubstr("1 narrow way"), HasSubstr("--subdivide 2"))));
    const Layout finer = with_walls(doorway, 2);
    EXPECT_EQ(route(finer, {0, 5}, {13, 5}), 13);
    EXPECT_THAT(finer.imported.left_out, IsEmpty());
    EXPECT_EQ(finer.parts.subdivision, 2);
    EXPECT_REFUSED(with_walls(doorway, 17), "--subdivide", "16");
}

TEST_F(DrawnPlan, CollisionShapesAreWallsUnlessMapped) {
    draw(
        "<tileset firstgid='1' name='t' tilewidth='32' tileheight='32'><tile id='1'><objectgroup>"
        "<object width='4' height='32'/></objectgroup></tile></tileset>" +
        csv_layer("Ground",
                  "1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1"));
    for (const char* ground : {"Ground=floor", "Ground=ignore"}) {
        const Layout plan = imported("a.tmx", {ground});
        EXPECT_EQ(plan.letters.substr(0, 7), "...#...");
        EXPECT_THAT(plan.imported.notes, ElementsAre(HasSubstr("collision")));
    }
    EXPECT_EQ(imported("a.tmx", {"Ground=floor", "collision=deli"}).letter({3, 2}), 'D');
    EXPECT_EQ(imported("a.tmx", {"Ground=shelf"}).letter({3, 2}), 'S');
    EXPECT_EQ(route(imported("a.tmx", {"Ground=floor", "Ground/collision=ignore"}), {0, 2}, {6, 2}),
              6);
    EXPECT_THAT(imported("a.tmx", {"Ground=floor", "collision=ignore"}).imported.left_out,
                ElementsAre("shapes of 'collision' (5)"));
    EXPECT_EQ(imported("a.tmx", {"Ground=floor"}, "[import]\nclearance = 0.6").letters.substr(0, 7),
              "..##...");
}

TEST_F(DrawnPlan, NamesAreMappedByLayerAndByPattern) {
    draw(
        "<objectgroup name='Obstacles'><object name='Crate' x='96' width='32' "
        "height='160'/></objectgroup>"
        "<group name='Art'><objectgroup name='Decoration'><object name='Crate' x='32' width='32' "
        "height='160'/><object type='shelf' width='32' height='32'/></objectgroup></group>");
    const auto top_row = [&](const std::vector<std::string>& map, const std::string& rules = {}) {
        return imported("a.tmx", map, rules).letters.substr(0, 4);
    };
    EXPECT_EQ(top_row({"Obstacles/Crate=wall", "Decoration/Crate=ignore"}), "S..#");
    EXPECT_EQ(top_row({"Crate=table", "obstacles/crate=wall"}), "ST.#");
    EXPECT_EQ(top_row({"Cr*=deli"}), "SD.D");
    EXPECT_EQ(top_row({"Cr*=deli", "Art/*=ignore"}), "...D");
    EXPECT_EQ(top_row({"Art/*=ignore", "Crate=wall"}), ".#.#");
    EXPECT_THAT(imported("a.tmx", {"*=ignore"}).imported.left_out,
                ElementsAre("'Crate', by *=ignore (2)"));
    EXPECT_REFUSED(top_row({"Crate=wall", "Box*=wall"}), "nothing in", "'Box*'");
    const std::string rules = "[import]\nmap = ['CRATE=table', 'Absent=wall']";
    EXPECT_EQ(top_row({}, rules), "ST.T");
    EXPECT_EQ(top_row({"crate=deli"}, rules), "SD.D");
}

TEST_F(DrawnPlan, ARefusalEndsInAnImportThatCanBePasted) {
    draw(
        "<objectgroup name='Solid bits'><object width='32' height='32'/><object type='PlayerSpawn' "
        "x='40' y='5'/><object type='\"Lamp\"' x='80' y='5'/></objectgroup>");
    std::string rules;
    try {
        static_cast<void>(imported("a.tmx"));
    } catch (const UnmappedError& error) {
        rules = error.import_to_paste();
    }
    EXPECT_THAT(rules, testing::StartsWith("[import]"));
    EXPECT_EQ(imported("a.tmx", {}, rules).letters.substr(0, 3), "#@.");
}

TEST_F(DrawnPlan, PropertiesSetAHuntersValuesAndTheRestAreListed) {
    draw(
        "<objectgroup><object type='Dog' name='Rex' x='5' y='5'><properties><property name='Speed' "
        "value='96'/><property name='keen' value='true'/><property name='Mood' "
        "value='glum'/></properties>"
        "</object><object type='Dog' x='6' y='6'/></objectgroup>");
    const std::string rules =
        "[import]\nmap = ['Dog=hunter:dog']\n[import.properties]\nspeed = ['patrol_speed/64', "
        "'chase_speed*0.5']\nkeen = 'vision.angle=120'";
    const Layout plan = imported("a.tmx", {}, rules);
    EXPECT_THAT(layout_text(plan),
                HasSubstr("hunter 0,0 name=Rex type=dog chase_speed=48 patrol_speed=1.5 "
                          "vision.angle=120\nhunter 1,0 type=dog\n"));
    EXPECT_THAT(plan.imported.left_out, ElementsAre("the hunter's property 'mood'"));
    const Game game = parse_game("base = 'aisle7'\n" + rules, "g.toml");
    EXPECT_EQ(parse_game(game_text(game), "stored").import_rules, game.import_rules);
    EXPECT_REFUSED(imported("a.tmx", {}, "[import.properties]\nspeed = 'patrol_sped'"), "g.toml:3",
                   "'patrol_speed'");
    EXPECT_REFUSED(
        imported("a.tmx", {"Dog=hunter"}, "[import.properties]\nmood = 'patrol_speed*2'"),
        "a.tmx:1", "'glum'");
}

TEST_F(DrawnPlan, APlanOfLettersIsSubdividedAndGivenMarkers) {
    folder.write("a.txt", "@#.\n..*\n.#.\n[places]\ndoor 1,1 shut\ncheckpoint 0,2\n");
    Layout plan =
        imported("a.txt", {}, "[import]\nsubdivide = 2\nmap = ['*=ignore']\nplace = ['exit=5,5']");
    EXPECT_EQ(
        layout_text(plan),
        "..##..\n.@##..\n......\n.....*\n..##..\n..##.X\n\n[places]\ndoor 3,2 shut\ndoor 3,3 shut\n"
        "checkpoint 1,5 covers=0,4;1,5\nsubdivided 2\n");
    write_layout(plan, shipped_game().fixtures(1), folder / "b.txt");
    EXPECT_EQ(imported("b.txt", {}, "[import]\nsubdivide = 2").letters, plan.letters);
    apply_placement(plan, parse_placement("start=0,0"), '.');
    apply_placement(plan, parse_placement("pickup:key=4,0"), '.');
    EXPECT_EQ(plan.letters.substr(0, 8), "@.##....");
    EXPECT_EQ(plan.parts.pickups, (std::vector<Spot>{{{4, 0}, "key"}}));
    EXPECT_REFUSED(apply_placement(plan, parse_placement("exit=0,0"), '.'), "has the marker '@'");
    EXPECT_REFUSED(apply_placement(plan, parse_placement("exit=6,0"), '.'), "square '6,0'");
    EXPECT_REFUSED(parse_placement("wall=1,1"), "'wall' is not one of start");
}

TEST_F(DrawnPlan, ADoorOnAFinerGridIsOneLineAcrossItsDoorway) {
    const Layout plan = with_walls(
        "<object x='96' width='32' height='64'/><object x='96' y='96' width='32' height='64'/>"
        "<object type='door' x='100' y='70'/>",
        3);
    EXPECT_THAT(layout_text(plan),
                HasSubstr("[places]\ndoor 10,6 open\ndoor 10,7 open\ndoor 10,8 open\nsub"));
}

TEST_F(DrawnPlan, TilesAreWhereTiledDrawsThem) {
    const auto top_rows = [&](const std::string& tileset, const std::string& rest) {
        draw("<tileset firstgid='1' name='t' " + tileset + "</tileset>" + rest);
        return imported("a.tmx").letters.substr(0, 14);
    };
    const auto second_row = [](const std::string& gid) {
        return csv_layer("floor", "0,0,0,0,0,0,0,0," + gid + ",0,0,0,0,0" +
                                      replace_all(std::string(21, '0'), "0", ",0"));
    };
    const std::string wall = "<tile id='0' type='wall'/>";
    EXPECT_EQ(top_rows("tilewidth='64' tileheight='64'>" + wall, second_row("1")),
              ".##.....##....");
    EXPECT_EQ(
        top_rows("tilewidth='64' tileheight='64' tilerendersize='grid'>" + wall, second_row("1")),
        "........#.....");
    EXPECT_EQ(top_rows("tilewidth='32' tileheight='32'><tileoffset x='32' y='-30'/>" + wall,
                       second_row("1")),
              "..#...........");
    EXPECT_EQ(top_rows("tilewidth='160' tileheight='160'><tile id='0' type='wall'><image "
                       "width='96' height='32'/></tile>",
                       "<objectgroup><object gid='1' y='32'/></objectgroup>"),
              "###...........");
    // Its collision shape is its top right quarter, which flips move.
    const std::string quarter =
        "tilewidth='64' tileheight='64'><tile id='0'><objectgroup><object x='32' "
        "width='32' height='32'/></objectgroup></tile>";
    EXPECT_EQ(top_rows(quarter, second_row("1")), "..#...........");
    EXPECT_EQ(top_rows(quarter, second_row("2147483649")), ".#............");
    EXPECT_EQ(top_rows(quarter, second_row("536870913")), "........#.....");
    EXPECT_EQ(top_rows(quarter, second_row("2684354561")), ".........#....");
    EXPECT_EQ(top_rows("source=':/automap-tiles.tsx'>", second_row("1")), "..............");
}

TEST_F(DrawnPlan, TextIsNotDrawnAndACapsuleIsRound) {
    EXPECT_EQ(with_walls("<object width='96' height='96'><text>Keep out</text></object>").letters,
              std::string(35, '.'));
    const Layout plan = with_walls("<object width='224' height='160'><capsule/></object>");
    EXPECT_EQ(plan.letters.substr(0, 14), ".#####.#######");
}

TEST_F(DrawnPlan, AHunterIsAPolygonOrNamesItsRouteAndADoorNamesItsKey) {
    const auto refers = [](int id) {
        return fmt::format(
            "<properties><property name='link' type='object' value='{}'/></properties>", id);
    };
    draw(
        "<objectgroup name='Things'><object id='1' name='beat' x='5' y='40'><polyline points='0,0 "
        "64,0 64,32'/></object>"
        "<object type='hunter' x='5' y='5'><polygon points='0,0 64,0 96,0'/></object>"
        "<object type='hunter' x='6' y='42'>" +
        refers(1) +
        "</object>"
        "<object type='hunter' x='6' y='130'>" +
        refers(2) + "</object><object id='2' x='70' y='130'>" + refers(3) +
        "</object><object id='3' x='70' y='100'>" + refers(2) +
        "</object>"
        "<object type='door' x='200' y='5'>" +
        refers(4) + "</object><object id='4' type='pickup' x='200' y='130'/></objectgroup>");
    EXPECT_THAT(
        layout_text(imported("a.tmx")),
        HasSubstr("hunter 0,0 route=2,0;3,0\nhunter 0,1 route=2,1;2,2\nhunter 0,4 route=2,4;2,3\n"
                  "door 6,0 shut key=pickup\npickup 6,4 name=pickup\n"));
}

TEST_F(DrawnPlan, ClassesAndEnumsComeFromTheTiledProject) {
    draw(
        "<objectgroup><object type='Sentry' x='5' y='5'/><object type='Sentry' x='40' "
        "y='5'><properties>"
        "<property name='facing' type='int' propertytype='Way' value='1'/><property name='vision' "
        "type='class' "
        "propertytype='Eyes'><properties><property name='angle' type='float' "
        "value='40'/></properties></property>"
        "</properties></object></objectgroup>");
    EXPECT_THAT(imported("a.tmx", {"Sentry=post"}).imported.left_out,
                Contains(HasSubstr("enum 'Way'")));
    folder.write("game.tiled-project", R"({"propertyTypes": [
        {"name": "Way", "type": "enum", "storageType": "int", "values": ["north", "west"], "valuesAsFlags": false},
        {"name": "Sentry", "type": "class", "members": [{"name": "part", "type": "string", "value": "post"},
         {"name": "facing", "type": "int", "propertyType": "Way", "value": 0}]}]})");
    EXPECT_THAT(layout_text(imported("a.tmx")),
                HasSubstr("hunter 0,0 facing=270\nhunter 1,0 facing=180 vision.angle=40\n"));
}

}  // namespace
}  // namespace aislelab
