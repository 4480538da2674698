// Setting and sweeping the values of one placed hunter.
#include <gmock/gmock.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/sweep_options.h"
#include "simcore/tuning/idle.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {
namespace {

constexpr const char* three_guards =
    "@....X\n......\n\n[places]\nhunter 2,1 name=ann patrol_speed=2\n"
    "hunter 3,1 name=bo type=dog\nhunter 4,1 name=dog type=dog patrol_speed=1\n";

Game guarded_game() {
    return parse_game(std::string("base = 'blank'\n[hunters.dog]\npatrol_speed = 3\n"
                                  "[[layouts]]\nname = 'own'\nplan = '''\n") +
                          three_guards + "'''\n",
                      "own.toml");
}

std::vector<double> patrol_speeds(const Game& game) {
    const Tuning tuning = game.resolve(1, {});
    std::vector<double> speeds;
    for (const Post& post : game.layout(1)->parts.posts) {
        speeds.push_back(
            archetype_tuning(tuning, archetype_number(tuning, &post)).hunter.patrol_speed);
    }
    return speeds;
}

TEST(PlacedValues, AreChangedUnderTheHuntersNameAndSaved) {
    Game game = guarded_game();
    apply_settings(game, {{"hunters.ann.patrol_speed*=2", {}}, {"hunters.bo.patrol_speed+=2", {}}});
    EXPECT_THAT(patrol_speeds(game), testing::ElementsAre(4, 5, 1));
    EXPECT_THAT(patrol_speeds(parse_game(game_text(game), "saved.toml")),
                testing::ElementsAre(4, 5, 1));
    EXPECT_EQ(idle_reason(game, "hunters.ann.patrol_speed", {}), "");
    EXPECT_NE(idle_reason(game, "hunters.dog.patrol_speed", {}), "");
    EXPECT_REFUSED(game.setting("hunters.anne.patrol_speed"), "name=anne", "ann");
}

TEST(PlacedValues, AreSetAndSweptOnAPlanThatIsGivenBesideTheGame) {
    const ScratchFolder folder;
    folder.write("yard.txt", "@....X\n\n[places]\nhunter 2,0 name=ann\nhunter 4,0 name=bo\n");
    SweepOptions options;
    options.game = {"blank", {}};
    options.layout = {(folder / "yard.txt").string(), {}};
    options.set = {{"hunters.bo.patrol_speed=0.5", {}}};
    options.vary = {{"hunters.ann.patrol_speed=1,2", {}}};
    const SweepSpec spec = resolve_sweep(options);
    EXPECT_THAT(patrol_speeds(spec.game_at(1)), testing::ElementsAre(1, 0.5));
    EXPECT_THAT(patrol_speeds(spec.game_at(2)), testing::ElementsAre(2, 0.5));
    EXPECT_THAT(idle_axis_warnings(spec), testing::IsEmpty());
}

}  // namespace
}  // namespace aislelab
