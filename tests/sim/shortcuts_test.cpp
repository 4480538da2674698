// Every shortcut against the plain path, on random plans and under values far from the shipped
// ones.
#include <gmock/gmock.h>

#include "simcore/sim/stage.h"
#include "tests/support/floors.h"
#include "tests/support/random_games.h"
#include "tests/support/store_generator.h"

namespace aislelab {
namespace {

std::shared_ptr<const World> synthetic_world(int plan, Method method) {
    return std::make_shared<World>(generate_store(1000 + plan), shipped_game().fixtures(1),
                                   plan % 2 == 0, RouteBudget(), method);
}

TEST(Shortcuts, TogetherChangeNoRun) {
    int chases = 0;
    for (int plan = 0; plan < 6; ++plan) {
        const auto quick_world = synthetic_world(plan, Method::quick);
        const auto plain_world = synthetic_world(plan, Method::plain);
        for (int run = 10 * plan; run < 10 * (plan + 1); ++run) {
            const Tuning tuning = scrambled_tuning(run);
            const auto play_on = [&](const std::shared_ptr<const World>& world) {
                const Floor floor(world, tuning.world.square_size);
                Simulation night(floor, tuning);
                Team bot = start_shift(night, {.persona = "any", .bot = run});
                return night.play(bot);
            };
            const RunRecord quick = play_on(quick_world);
            ASSERT_EQ(quick, play_on(plain_world)) << "run " << run;
            chases += quick.summary.chases;
        }
    }
    EXPECT_GT(chases, 40);
}

}  // namespace
}  // namespace aislelab
