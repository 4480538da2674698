#include "simcore/formats/game/game_file.h"
#include "tests/formats/layout_files.h"

namespace aislelab {
namespace {

class TiledPartsTest : public LayoutFiles {
protected:
    [[nodiscard]] std::string objects(const std::string& body, const std::string& layer = "things",
                                      const LetterMap& map = {}) const {
        return plan("a.tmx",
                    small_tmx("<objectgroup name='" + layer + "'>" + body + "</objectgroup>"), map);
    }

    static std::string with(const std::string& name, const std::string& value) {
        return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
    }
};

TEST_F(TiledPartsTest, LayersComeFromTilesAndShapes) {
    const std::string tiles = "<tileset firstgid='1' name='t'><tile id='0'>" + with("value", "2") +
                              "</tile><tile id='1' class='height'>" + with("Value", "4") +
                              "</tile></tileset>";
    EXPECT_EQ(plan("a.tmx", small_tmx(tiles + csv_layer("Light", "1,0,2,0,1,0"))),
              "...\n...\n\n[light]\n2..\n.2.\n\n[height]\n..4\n...\n");
    EXPECT_EQ(objects("<object class='areas' width='20' height='10'>" + with("value", "k") +
                      "</object><object name='forbidden' x='20' width='10' height='20'/>"),
              "...\n...\n\n[areas]\nkk.\n...\n\n[forbidden]\n..x\n..x\n");
    EXPECT_EQ(objects(with("value", "7") + "<object x='5' y='15'/>", "Hum", {{"Hum", "ambient"}}),
              "...\n...\n\n[ambient]\n...\n7..\n");
}

TEST_F(TiledPartsTest, PlacesComeFromPointsAndPolylines) {
    EXPECT_EQ(objects("<object class='post' name='Ann' x='5' y='5'>" + with("facing", "south") +
                      "<polyline points='0,0 20,0 20,10'/></object>"
                      "<object name='camera' x='15' y='5'/>"
                      "<object class='door' y='10' width='20' height='10'>" +
                      with("shut", "true") +
                      "</object><object class='searchlight' x='5' y='5'>"
                      "<polygon points='0,0 10,0 10,10'/></object>"),
              "...\n...\n\n[places]\nhunter 0,0 name=Ann facing=90 route=2,0;2,1\ncamera 1,0\n"
              "door 0,1 shut\ndoor 1,1 shut\nsearchlight 0,0;1,0;1,1\n");
    EXPECT_EQ(objects("<object name='north' x='5' y='5'/>", "CCTV", {{"cctv", "camera"}}),
              "...\n...\n\n[places]\ncamera 0,0 name=north\n");
    EXPECT_EQ(objects("<object class='route' x='5' y='5'><polyline points='0,0 20,0'/></object>"
                      "<object class='hunter' x='5' y='5'/><object class='hunter' x='5' y='15'>" +
                      with("wave", "2") + "</object>"),
              "E..\nE..\n\n[places]\nhunter 0,0 route=2,0\nhunter 0,1 wave=2\n");
}

TEST_F(TiledPartsTest, WhatIsUnclearIsListedOrRefused) {
    const std::string artwork = small_tmx(csv_layer("Light", "1,1,0,0,0,0"));
    EXPECT_EQ(unmapped("a.tmx", artwork), "Light 2;");
    EXPECT_EQ(plan("a.tmx", artwork, {{"Light", "ignore"}}), "...\n...\n");
    EXPECT_REFUSED(plan("a.tmx", artwork, {{"Light", "light"}}), "a.tmx:2", "named value");
    EXPECT_REFUSED(objects("<object class='light'>" + with("value", "12") + "</object>"), "0 to 9");
    EXPECT_REFUSED(objects("<object class='camera'>" + with("facing", "up") + "</object>"), "'up'");
    EXPECT_REFUSED(objects("<object class='door'>" + with("shut", "ajar") + "</object>"), "'ajar'");
    EXPECT_REFUSED(objects("<object class='post'/><object class='camera'/>"), "already has");
    EXPECT_REFUSED(objects("<object class='post'><polyline points='0,0 90,0'/></object>"),
                   "'post' at square 9,0 is outside");
    EXPECT_REFUSED(objects("<object class='route'><polyline points='0,0 10,0'/></object>"),
                   "a.tmx:2", "no hunter");
    EXPECT_REFUSED(plan("a.csv", "Gate,.\n", {{"Gate", "door"}}), "only in a Tiled map");
}

TEST_F(TiledPartsTest, ATableRefusesAPlanWithParts) {
    const Game game = load_game("harbor-siege");
    for (const char* name : {"a.csv", "a.tsv"}) {
        EXPECT_REFUSED(write_layout(*game.layout(1), game.fixtures(1), folder / name), name,
                       "light", "2 cameras", ".tmx");
    }
    EXPECT_TRUE(folder.fingerprint().empty());
}

PlanParts random_plan_layers(Random& random, const Layout& layout) {
    PlanParts parts;
    const std::array<std::string, 5> marks{"0459", "0459", "0459", "07azAZ", "x"};
    for (std::size_t layer = 0; layer < marks.size(); ++layer) {
        for (std::size_t i = random.chance(0.5) ? layout.letters.size() : 0; i > 0; --i) {
            const char mark = marks[layer][random.below(marks[layer].size())];
            parts.layers[layer] += i == 1 || random.chance(0.5) ? mark : unpainted;
        }
    }
    return parts;
}

PlanParts random_plan_parts(Random& random, const Layout& layout) {
    const auto path = [&](int length) {
        std::vector<Coord> squares(length);
        std::ranges::generate(squares, [&] {
            return Coord{random.below(layout.width), random.below(layout.height)};
        });
        return squares;
    };
    PlanParts parts = random_plan_layers(random, layout);
    std::vector<std::string> names{"", R"(é <"a\b"> & c)", "wall", "camera", "", "exit"};
    for (const Coord at : path(random.below(6))) {
        const bool camera = random.chance(0.3);
        if (std::ranges::count(parts.posts, at, &Post::at) == 0) {
            parts.posts.push_back(
                {at, names[parts.posts.size()], random.chance(0.5) ? "guard dog" : "",
                 random.chance(0.7) ? std::optional(360 * random.unit()) : std::nullopt, camera,
                 camera ? 0 : random.below(3), path(camera ? 0 : random.below(4))});
        }
    }
    for (const Coord at : path(random.below(3))) {
        if (std::ranges::count(parts.doors, at, &Door::at) == 0) {
            parts.doors.push_back({at, random.chance(0.5)});
        }
        parts.searchlights.push_back({path(1 + random.below(3))});
    }
    const auto patches = [&](int count) {
        std::vector<Patch> some(count);
        std::ranges::generate(some, [&] { return Patch::between(path(1)[0], path(1)[0]); });
        return some;
    };
    const std::string name = names[1 + random.below(3)];
    parts.pickups = {{path(1)[0], name}};
    parts.uses = {{path(1)[0], "use"}};
    parts.hiding_places = {{path(1)[0], names[random.below(3)]}};
    parts.checkpoints = {{path(1)[0], names[random.below(3)], patches(random.below(3))}};
    parts.areas = {{name, patches(1 + random.below(2))}};
    parts.subdivision = 1 + random.below(2);
    if (!parts.doors.empty()) {
        parts.doors[0] = {parts.doors[0].at, true, name, "vault"};
    }
    if (!parts.posts.empty()) {
        parts.posts[0].route_order = RouteOrder::back_and_forth;
        parts.posts[0].values = {{"chase_speed", "2.5"}, {"vision.angle", "70"}};
    }
    return parts;
}

TEST_F(TiledPartsTest, RandomPlansWithPartsRoundTrip) {
    Random random(21);
    for (int trial = 0; trial < 100; ++trial) {
        std::vector<Fixture> fixtures = shipped_game().fixtures(1);
        if (trial % 2 == 0) {  // These take the names of parts.
            fixtures.insert(fixtures.end(), {{"door", ','}, {"light", '0'}, {"post", 'x'}});
        }
        std::string letters(marker::all);
        std::ranges::transform(fixtures, std::back_inserter(letters), &Fixture::letter);
        Layout layout{"plan", 1 + random.below(9), 1 + random.below(9), {}};
        for (int square = 0; square < layout.width * layout.height; ++square) {
            layout.letters += letters[random.below(letters.size())];
        }
        layout.parts = random_plan_parts(random, layout);
        for (const char* name : {"plan.txt", "plan.tmx", "plan.tmj"}) {
            write_layout(layout, fixtures, folder / name);
            const Layout read = read_layout(folder / name, fixtures);
            ASSERT_EQ(read, layout) << name << '\n' << layout_text(layout) << layout_text(read);
        }
    }
}

}  // namespace
}  // namespace aislelab
