#include "simcore/formats/game/game_file.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/layout_text.h"
#include "tests/support/floors.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

/// A file whose first line inherits the shipped game.
Game derived_game(const std::string& rest) {
    return parse_game("base = 'aisle7'\n" + rest, "mine.toml");
}

constexpr const char* own_game = R"(name = "a<b> & \"c\" \\ é"
nights = 3
default_personas = ["timid one"]
layout = { name = "it's small", plan = '@"\*$XE' }
hunter.chase_speed = [4.5, 5, 0.1]
[fixtures]
Curtain = { letter = '"', player_crosses = true, hunter_crosses = true, blocks_sight = true }
ramp = { letter = '\', player_crosses = true }
TABLE.blocks_sight = false
[personas."timid one"]
base = "novice"
caution = 99
[audience]
"timid one" = 1
expert = 0.5
[sources]
player.stamina = "measured"
)";

TEST(GameFile, AChangedValueIsTheUsersAndARepeatedOneKeepsItsLabel) {
    const Game game = derived_game(own_game);
    EXPECT_EQ(game.night_count(), 3);
    EXPECT_EQ(game.setting("hunter.chase_speed").on(1), (NightValue{4.5, Source::documented}));
    EXPECT_EQ(game.setting("hunter.chase_speed").on(2), (NightValue{5, Source::user}));
    EXPECT_EQ(game.setting("player.stamina").source(), Source::measured);
    EXPECT_EQ(game.setting("hunter.chase_range").text(), "[8, 9, 10]");
}

TEST(GameFile, DefinesPersonasAnAudienceAndFixtures) {
    const Game game = derived_game(own_game);
    EXPECT_EQ(game.resolve(1, "timid one").bot.caution, 99);
    EXPECT_EQ(game.resolve(1, "timid one").bot.reaction_time,
              game.resolve(1, "novice").bot.reaction_time);
    EXPECT_THAT(parse_personas(game, "audience"), testing::ElementsAre("expert", "timid one"));
    EXPECT_THAT(game.fixtures(1),
                testing::IsSupersetOf({Fixture{"curtain", '"', true, true, true},
                                       Fixture{"table", 'T', false, false, false, 0.95}}));
}

TEST(GameFile, ItsTextReadsBackAsTheSameGame) {
    for (const Game& game : {shipped_game(), derived_game(own_game)}) {
        const Game copy = parse_game(game_text(game), "copy.toml");
        EXPECT_EQ(copy.name, game.name);
        EXPECT_EQ(copy.personas(), game.personas());
        EXPECT_EQ(copy.default_personas, game.default_personas);
        EXPECT_THAT(copy.settings(), testing::UnorderedElementsAreArray(game.settings()));
        EXPECT_EQ(*copy.layout(3), *game.layout(3));
        EXPECT_EQ(copy.fixtures(1), game.fixtures(1));
        EXPECT_EQ(game_text(copy), game_text(game));
    }
}

TEST(GameFile, PathsAreRelativeToTheFileThatNamesThem) {
    const ScratchFolder folder;
    folder.write("team/plans/tiny.txt", "@*$XE\n");
    folder.write("team/base.toml", "base='aisle7'\nlayout='plans/tiny.txt'\nnoise.walk=1");
    folder.write("mine.toml", "base='team/base.toml'\nnoise.cans=2");
    const Game game = load_game("mine.toml", folder.path());
    EXPECT_EQ(game.layout(6)->name, "tiny");
    EXPECT_EQ(game.setting("noise.walk").text(), "1");
    EXPECT_EQ(game.setting("noise.cans").text(), "2");
}

TEST(GameFile, ErrorsNameTheFileLineKeyAndNearestKey) {
    EXPECT_EQ(refusal_of([] { return derived_game("[hunter]\nchase_sped = 5"); }),
              "mine.toml:3: hunter.chase_sped: unknown key 'hunter.chase_sped'; did you mean "
              "'hunter.chase_speed'?");
    EXPECT_REFUSED(derived_game("nmae = 'x'"), "mine.toml:2: nmae", "'name'");
    EXPECT_REFUSED(derived_game("noise.walk = nan"), "mine.toml:2: noise.walk", "finite");
    EXPECT_REFUSED(derived_game("noise.walk = '5'"), "mine.toml:2: noise.walk", "a number");
    EXPECT_REFUSED(derived_game("noise.walk = 4,5"), "mine.toml:2", "decimals with a point");
    EXPECT_REFUSED(derived_game("noise.walk = []"), "mine.toml:2: noise.walk", "not 0");
    EXPECT_REFUSED(derived_game("personas.new.cuation = 1"), ":2:", "'personas.new.caution'");
    EXPECT_REFUSED(derived_game("audience.expret = 1"), ":2: audience.expret", "'expert'");
    EXPECT_REFUSED(derived_game("sources.noise.walk = 'guessed'"), ":2:", "assumed");
    EXPECT_REFUSED(derived_game("fixtures.bin.letter = 'S'"), ":2:", "stands for shelf");
    EXPECT_REFUSED(derived_game("[layout]\nname = 'x'\nplan = '''\n@.E\n.?.\n'''"), "mine.toml:6",
                   "'?' in column 2");
}

TEST(GameFile, AnUnknownKeyIsRefusedEvenWhenItHoldsNothing) {
    EXPECT_REFUSED(derived_game("[huntr]"), "mine.toml:2", "unknown key");
    EXPECT_REFUSED(derived_game("[hunter.chase_sped]"), "mine.toml:2", "'hunter.chase_speed'");
    EXPECT_REFUSED(derived_game("hunter.chase_speed = {}"), "mine.toml:2", "expected a number");
    EXPECT_REFUSED(derived_game("[persona.timid]"), "mine.toml:2", "unknown key");
    EXPECT_EQ(derived_game("[hunter]\n[bot.belief]\n[personas.novice.belief]").name, "AISLE 7");
}

TEST(GameFile, BasesMayNotLoopOrGoPastTheLimit) {
    const ScratchFolder folder;
    folder.write("loop.toml", "base = 'loop.toml'");
    EXPECT_REFUSED(load_game("loop.toml", folder.path()), "inherits from itself");
    folder.write("1.toml", "base = 'aisle7'");
    for (int depth = 2; depth <= 33; ++depth) {
        folder.write(fmt::format("{}.toml", depth), fmt::format("base = '{}.toml'", depth - 1));
    }
    EXPECT_EQ(load_game("32.toml", folder.path()).name, "AISLE 7");
    EXPECT_REFUSED(load_game("33.toml", folder.path()), "limit of 32");
}

TEST(GameFile, NightsNestingAndPlansHaveLimits) {
    EXPECT_EQ(derived_game("nights = 100").resolve(100, {}).hunter.chase_range, 13);
    EXPECT_REFUSED(derived_game("nights = 101"), "1 to 100");
    EXPECT_REFUSED(derived_game("a = " + std::string(100'000, '[')), "limit of 32");
    EXPECT_REFUSED(derived_game(join(std::vector<std::string>(33, "a"), ".") + "=1"),
                   "limit of 32");
    const auto plan = [](int width, int height) {
        return parse_layout(join(std::vector(height, std::string(width, '.')), "\n"), "",
                            shipped_game().fixtures(1), {"plan.txt"});
    };
    EXPECT_EQ(plan(512, 512).letters.size(), 512 * 512);
    EXPECT_REFUSED(plan(513, 1), "512 x 512");
    EXPECT_REFUSED(plan(1, 513), "512 x 512");
}

}  // namespace
}  // namespace aislelab
