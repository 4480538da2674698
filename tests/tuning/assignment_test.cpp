#include "simcore/formats/game/sweep_options.h"
#include "tests/support/floors.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

Game game_with(const std::string& flags) {
    return resolve_game(options_of(flags));
}

std::string value_after(const std::string& assignment) {
    return game_with("--set " + assignment).setting(split_assignment(assignment).key).text();
}

double reaction_of(const Game& game, std::string_view persona) {
    return game.resolve(1, persona).bot.reaction_time;
}

TEST(Assignment, SetsShiftsAndScalesEachNightsOwnValue) {
    EXPECT_EQ(value_after("hunter.chase_range=5"), "5");
    EXPECT_EQ(value_after("hunter.chase_range+=-2"), "[6, 7, 8, 9, 10, 11]");
    EXPECT_EQ(value_after("hunter.chase_range*=0.5"), "[4, 4.5, 5, 5.5, 6, 6.5]");
    EXPECT_EQ(value_after("hunter.night_multiplier+=0.1"), "[1.1, 1.16, 1.22, 1.28, 1.34, 1.4]");
    EXPECT_EQ(value_after("shift.items*=1.4"), "6");
    EXPECT_EQ(value_after("gaze.lunge_enabled=TRUE"), "true");
    EXPECT_EQ(value_after("fixtures.Table.blocks_sight=false"), "false");
}

TEST(Assignment, AListIsOneValueANight) {
    const Game game = game_with("--set player.stamina=[1,2,3,4,5,6]");
    EXPECT_EQ(game.resolve(5, "novice").player.stamina, 5);
    EXPECT_EQ(game.setting("player.stamina").source(), Source::user);
    EXPECT_EQ(value_after("hunter.chase_range+=0,0,0,1,1,2"), "[8, 9, 10, 12, 13, 15]");
    EXPECT_REFUSED(value_after("player.stamina=4,5"), "each of the 6 nights, not 2");
}

TEST(Assignment, BotKeysReachEveryPersona) {
    const Game set = game_with("--set bot.reaction_time=2");
    const Game scaled = game_with("--set bot.reaction_time*=2");
    for (const Persona& persona : shipped_game().personas()) {
        EXPECT_EQ(reaction_of(set, persona.name), 2);
        EXPECT_DOUBLE_EQ(reaction_of(scaled, persona.name),
                         2 * reaction_of(shipped_game(), persona.name));
    }
}

TEST(Assignment, APersonasOwnKeyWinsInEitherOrder) {
    for (const char* flags : {"--set personas.expert.reaction_time=3 --set bot.reaction_time=2",
                              "--set bot.reaction_time=2 --set personas.expert.reaction_time=3"}) {
        EXPECT_EQ(reaction_of(game_with(flags), "expert"), 3);
        EXPECT_EQ(reaction_of(game_with(flags), "novice"), 2);
    }
}

TEST(Assignment, RefusalsNameTheCause) {
    EXPECT_REFUSED(value_after("hunter.chase_sped=5"), "did you mean 'hunter.chase_speed'");
    EXPECT_REFUSED(value_after("chase_speed=5"), "did you mean 'hunter.chase_speed'");
    EXPECT_REFUSED(value_after("personas.expret.caution=5"), "did you mean 'expert'");
    EXPECT_REFUSED(value_after("hunter.chase_speed=nan"), "'nan' is not a finite number");
    EXPECT_REFUSED(value_after("hunter.chase_speed=-1"), "-1 is outside the limits");
    EXPECT_REFUSED(value_after("hunter.chase_range+=-8.5"), "night 1", "-0.5");
    EXPECT_REFUSED(value_after("shift.items=2.5"), "not a whole number");
    EXPECT_REFUSED(value_after("gaze.lunge_enabled+=1"), "cannot be shifted");
    EXPECT_REFUSED(value_after("sim.tick_rate=29"), "30 to 240");
}

TEST(Assignment, ARefusedOneChangesNothing) {
    Game game = shipped_game();
    EXPECT_REFUSED(
        game.assign({"hunter.chase_range", Operator::shift, {1, 1, 1, 1, 1, -20}}, Source::user),
        "night 6");
    EXPECT_TRUE(game.settings() == shipped_game().settings());
}

}  // namespace
}  // namespace aislelab
