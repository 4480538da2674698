#include "simcore/tuning/idle.h"

#include <gmock/gmock.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/sim/simulation.h"
#include "simcore/sweep/world_cache.h"
#include "tests/support/encounter.h"
#include "tests/support/floors.h"
#include "tests/support/random_games.h"
#include "tests/support/refusal.h"

namespace aislelab {
namespace {

TEST(IdleValues, HaveAReasonThatNamesTheCause) {
    const std::map<std::string, std::string> idle = idle_settings(shipped_game());
    EXPECT_THAT(idle.at("vision.angle"), mentions("vision.shape"));
    EXPECT_THAT(idle.at("hunter.door_time"), mentions("door"));
    EXPECT_THAT(idle.at("radio.range"), mentions("another to call"));
    EXPECT_FALSE(idle.contains("hunter.chase_speed") || idle.contains("gaze.lunge_after") ||
                 idle.contains("vision.shape"));
    EXPECT_NE(idle_reason(shipped_game(), "gaze.lunge_after", std::array{1, 2}), "");

    const Game heist = load_game("heist");
    EXPECT_THAT(idle_reason(heist, "hunter.leash"), mentions("guard", "leash"));
    EXPECT_NE(idle_reason(heist, "hunters.watchman.chase_speed"), "");
    EXPECT_NE(idle_reason(heist, "objective.steps.gold.seconds", std::array{1}), "");
    EXPECT_EQ(idle_reason(heist, "objective.steps.gold.seconds"), "");
}

TEST(IdleValues, WarnOnlyIfNoPointOfASweepUsesThem) {
    SweepSpec spec;
    spec.game = shipped_game();
    spec.nights = {1};
    spec.axes = {parse_axis(spec.game, "vision.angle=60,90")};
    EXPECT_THAT(idle_axis_warnings(spec), testing::ElementsAre(mentions("vision.angle is idle")));
    spec.axes.push_back(parse_axis(spec.game, "vision.shape=cone,all_round"));
    EXPECT_THAT(idle_axis_warnings(spec), testing::IsEmpty());
}

TEST(IdleValues, ChangeNoRunWhenAllAreChangedAtOnce) {
    WorldCache worlds;
    for (int trial = 0; trial < 90; ++trial) {
        Random random(Hash().add(trial).value());
        static const std::array shipped{load_game("aisle7"), load_game("harbor-siege"),
                                        load_game("heist")};
        const Game game =
            trial < 3 ? shipped[trial] : with_random_senses(shipped[trial % 3], random);
        const std::array night{1 + random.below(game.night_count())};
        const auto play = [&](const Game& played) {
            Tuning tuning = played.resolve(night[0], {});
            tuning.shift.time_limit = 60;
            const Floor floor(worlds.world_for(game, night[0]), tuning.world.square_size);
            Simulation run(floor, tuning);
            RandomPlayer player(floor, trial);
            run.start({.persona = {}, .bot = trial}, RunKind::full);
            return RunRecord(run.play(player));
        };
        // A choice or a zero that is idle may be what makes another value so, and stays as it is.
        std::vector<Assignment> halvings;
        Game changed = game;
        for (const auto& [key, reason] : idle_settings(game, night)) {
            const Setting setting = game.setting(key);
            const double half =
                std::max(setting.on(night[0]).value / 2, setting.parameter->limits.low);
            if (setting.parameter->kind() == ValueKind::number && half > 0) {
                changed.assign(halvings.emplace_back(Assignment{key, Operator::set, {half}}),
                               Source::user);
            }
        }
        const RunRecord usual = play(game);
        const auto culprits = [&] {
            std::string keys;
            for (const Assignment& halving : halvings) {
                Game one = game;
                one.assign(halving, Source::user);
                keys += play(one) == usual ? "" : " " + halving.key;
            }
            return keys;
        };
        EXPECT_TRUE(play(changed) == usual) << "trial " << trial << ":" << culprits();
    }
}

}  // namespace
}  // namespace aislelab
