// Layers and places in a plan's text, and archetypes, barks and words in a game's.
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/layouts/layout_file.h"
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/world/layout_edits.h"
#include "tests/support/floors.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {
namespace {

Layout plan_with(const std::string& sections) {
    return parse_layout("#E.@\n#...\n" + sections, "plan", shipped_game().fixtures(1), {"p.txt"});
}

constexpr const char* all_parts = R"(
[light]
#E09
##5.
[areas]
.Eab
.aab
[places]
# the only one
hunter 1,0 name="the ""old"" one" type=dog facing=NorthEast wave=1 route=3,1;1,1
camera 3,1 facing=12.5
door 2,0 shut
door 2,1
searchlight 1,1;3,0
)";

TEST(PlanParts, AreReadAndWrittenBack) {
    const Layout plan = plan_with(all_parts);
    EXPECT_EQ(plan.parts.layer(PlanLayer::light), "..09..5.");
    EXPECT_EQ(plan.parts.layer(PlanLayer::areas), "..ab.aab");
    EXPECT_EQ(plan.parts.posts.front(),
              (Post{{1, 0}, "the \"old\" one", "dog", 315, false, 1, {{3, 1}, {1, 1}}}));
    EXPECT_EQ(plan.parts.doors, (std::vector<Door>{{{2, 0}, true}, {{2, 1}, false}}));
    const ScratchFolder folder;
    write_layout(plan, shipped_game().fixtures(1), folder / "plan.txt");
    EXPECT_EQ(read_layout(folder / "plan.txt", shipped_game().fixtures(1)), plan);
    // Mostly lines with commas, which a spreadsheet has too.
    folder.write("small.txt", "E.@\r\n[places]\r\ndoor 1,0\r\nhunter 0,0\r\nsearchlight 0,0\r\n");
    EXPECT_EQ(read_layout(folder / "small.txt", shipped_game().fixtures(1)).parts.doors.size(), 1);
}

constexpr const char* objective_places = R"(
[places]
hunter 1,0 route_order=back_and_forth route=3,1 patrol_speed=2 vision.angle=70
door 2,0 shut key=brass_key name=vault
pickup 1,1 name=brass_key
use 2,1 name="fuse box"
hide 3,1
checkpoint 2,1 covers=1,0;3,1
area 1,0;2,1 name=lobby
area 3,1;3,1 name=lobby
area 1,0;3,0 name=hall
subdivided 2
)";

TEST(PlanParts, PlacesOfAnObjectiveAreReadWithTheirLines) {
    const Layout plan = plan_with(objective_places);
    const PlanParts& parts = plan.parts;
    EXPECT_EQ(layout_text(plan), std::string("#E.@\n#...\n") + objective_places);
    EXPECT_EQ(parts.posts[0].values,
              (std::vector<PlacedValue>{{"patrol_speed", "2"}, {"vision.angle", "70"}}));
    EXPECT_EQ(parts.posts[0].route_order, RouteOrder::back_and_forth);
    EXPECT_EQ(parts.doors[0], (Door{{2, 0}, true, "brass_key", "vault"}));
    EXPECT_EQ(parts.pickups[0].origin.text, "p.txt:7");
    EXPECT_TRUE(parts.checkpoints[0].contains({3, 0}));
    EXPECT_EQ(parts.area_at({3, 1})->name, "lobby");
    EXPECT_EQ(parts.area_at({2, 0})->name, "lobby");
    EXPECT_EQ(parts.area_at({3, 0})->name, "hall");
    EXPECT_EQ(parts.area_at({0, 0}), nullptr);
    EXPECT_TRUE(plan_with("[places]\ndoor 2,0 key=k").parts.doors[0].shut);

    const PlanParts cut = resized(plan, 3, 1, '.').parts;
    EXPECT_TRUE(cut.pickups.empty() && cut.checkpoints.empty());
    EXPECT_EQ(cut.areas[0].patches, (std::vector<Patch>{{{1, 0}, {2, 0}}}));
}

TEST(PlanParts, SubdividedSquaresKeepTheMetres) {
    Game game = shipped_game();
    const double whole = game.resolve(1, {}).world.square_size;
    game.set_layout(1, std::make_shared<Layout>(plan_with("[places]\nsubdivided 4")));
    EXPECT_EQ(game.resolve(1, {}).world.square_size, whole / 4);
}

TEST(PlanParts, FaultsInPlacesOfAnObjectiveAreNamed) {
    EXPECT_REFUSED(plan_with("[places]\npickup 1,1"), "p.txt:4", "needs a name");
    EXPECT_REFUSED(plan_with("[places]\nuse 1,1 name=a\nuse 2,1 name=a"), "p.txt:5", "taken");
    EXPECT_REFUSED(plan_with("[places]\narea 1,1 name=a"), "two corners");
    EXPECT_REFUSED(plan_with("[places]\ndoor 1,1 open key=a"), "cannot start open");
    EXPECT_REFUSED(plan_with("[places]\nhide 1,1 key=a"), "one of the keys name");
    EXPECT_REFUSED(plan_with("[places]\nhunter 1,1 route_order=zigzag"), "back_and_forth");
    EXPECT_REFUSED(plan_with("[places]\nhunter 1,1 patrol_sped=2"), "did you mean 'patrol_speed'");
    EXPECT_REFUSED(plan_with("[places]\nhunter 1,1 patrol_speed=fast"), "patrol_speed", "'fast'");
    std::string many = std::string(70, '.') + "\n[places]\n";
    for (int i = 0; i <= limits::pickups; ++i) {
        many += "pickup " + std::to_string(i) + ",0 name=p" + std::to_string(i) + "\n";
    }
    EXPECT_REFUSED(parse_layout(many, "", shipped_game().fixtures(1), {}), "limit is 64 pickups");
}

TEST(PlanParts, FollowAResize) {
    const Layout smaller = resized(plan_with(all_parts), 3, 3, '.');
    EXPECT_EQ(smaller.parts.layer(PlanLayer::light), "..0..5...");
    ASSERT_EQ(smaller.parts.posts.size(), 1);
    EXPECT_EQ(smaller.parts.posts[0].route, (std::vector<Coord>{{1, 1}}));
}

TEST(PlanParts, FaultsAreNamedWithTheirLine) {
    EXPECT_REFUSED(plan_with("[ligth]"), "p.txt:3", "did you mean 'light'");
    EXPECT_REFUSED(plan_with("[light]\n0000"), "[light] has 1 row", "the plan has 2");
    EXPECT_REFUSED(plan_with("[light]\n0000\n0000\n0000"), "p.txt:6", "more rows");
    EXPECT_REFUSED(plan_with("[light]\n000"), "p.txt:4", "3 squares");
    EXPECT_REFUSED(plan_with("[height]\n00x0"), "column 3", "a digit");
    EXPECT_REFUSED(plan_with("[places]\n[places]"), "twice");
    EXPECT_REFUSED(plan_with("[places]\nguard 1,1"), "'guard' is not one of hunter");
    EXPECT_REFUSED(plan_with("[places]\nhunter"), "COLUMN,ROW");
    EXPECT_REFUSED(plan_with("[places]\nhunter 4,1"), "p.txt:4", "square 4,1");
    EXPECT_REFUSED(plan_with("[places]\nhunter 1,1 facing"), "KEY=VALUE");
    EXPECT_REFUSED(plan_with("[places]\nhunter 1,1 route=2,1 route=3,1"), "'route' is given twice");
    EXPECT_REFUSED(plan_with("[places]\ncamera 1,1 route=2,1"), "name, type, facing");
    EXPECT_REFUSED(plan_with("[places]\nhunter 1,1\ncamera 1,1"), "already has");
    EXPECT_REFUSED(plan_with("[places]\nhunter 1,1 name=\"a"), "quote");
    EXPECT_REFUSED(plan_with("[places]\ndoor 1,1 ajar"), "shut or open");
}

TEST(GameRoster, ReadsBackFromItsTextAndIsAllAssumed) {
    for (const char* name : {"harbor-siege", "harbor-siege/before"}) {
        const Game game = load_game(name);
        const Game copy = parse_game(game_text(game), "stored");
        EXPECT_EQ(game_text(copy), game_text(game));
        EXPECT_EQ(*copy.layout(1), *game.layout(1));
        EXPECT_EQ(copy.words.hunter, "guard");
        EXPECT_EQ(copy.barks, game.barks);
        EXPECT_EQ(copy.setting("hunters.camera.vision.angle").text(), "70");
        for (const Setting& setting : game.settings()) {
            EXPECT_EQ(setting.source(), Source::assumed) << setting.key;
        }
    }
}

TEST(GameRoster, FaultsAreNamed) {
    const auto game = [](const std::string& more) {
        return parse_game("base = 'aisle7'\n" + more, "g.toml");
    };
    EXPECT_REFUSED(game("[words]\nlevl = 'a'"), "g.toml:3", "'level'");
    EXPECT_REFUSED(game("[words]\nlevel = ''"), "one line of text");
    EXPECT_REFUSED(game("[[barks]]\nstate = 'angry'\nline = 'a'"), "'angry' is not one of");
    EXPECT_REFUSED(game("[[barks]]\nstate = 'combat'\nhunter = 'dog'\nline = 'a'"),
                   "no [hunters.NAME]");
    EXPECT_REFUSED(game("barks = [{state = 'combat', line = 'a'}, {state = 'combat', line = 'b'}]"),
                   "earlier bark");
    EXPECT_REFUSED(game("[hunters.dog]\nchase_sped = 1"), "hunters.dog.chase_speed");
    EXPECT_REFUSED(game("[hunters.dog]\nvision.shape = 'cube'"), "coffin");
}

}  // namespace
}  // namespace aislelab
