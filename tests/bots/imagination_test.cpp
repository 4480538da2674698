#include "simcore/bots/imagination.h"

#include <gtest/gtest.h>

#include "tests/support/floors.h"
#include "tests/support/store_generator.h"

namespace aislelab {
namespace {

Square any_open_square(const Floor& floor, Square near, Random& random) {
    for (int hop = random.below(3); hop >= 0; --hop) {
        const std::span<const Square> choices = floor.landmarks().waypoints_near(near);
        near = choices[random.below(choices.size())];
    }
    return near;
}

Mind any_mind(Random& random) {
    Mind mind = draw_mind(shipped_game().resolve(1, "average"), Random(random.bits()));
    mind.beliefs.bot.sprint_liking = random.chance(0.5) ? 0 : random.between(-30, 30);
    mind.beliefs.bot.cover_liking = random.chance(0.5) ? 0 : random.between(0, 30);
    mind.beliefs.player.backward_factor = random.between(0.2, 2);
    mind.beliefs.player.sprint_speed = random.between(2, 12);
    return mind;
}

TEST(Imagination, GivesUpOnlyOnPlansThatCostMoreThanTheLimit) {
    const Floor floor = floor_of(generate_store(101));
    Random random(5);
    int given_up = 0;
    for (int moment = 0; moment < 20'000; ++moment) {
        const Mind mind = any_mind(random);
        Observation now;
        now.square = any_open_square(floor, floor.grid().markers().items[moment % 11], random);
        now.position =
            floor.centre(now.square) + Vec2{random.between(-1, 1), random.between(-1, 1)};
        now.facing = {1, 0};
        now.stamina = random.between(0, 4);
        now.work_left = random.between(0, 5);
        if (random.chance(0.7)) {
            now.hunter_seen = {floor.centre(any_open_square(floor, now.square, random)), false};
        }
        HunterGuess guess(floor, mind);
        guess.update(now, random);
        const Reckoning reckoning(floor, mind);
        const Imagination imagination(
            reckoning, guess, now, {.impatience = random.chance(0.5) ? 0 : random.between(0, 2)});
        Plan plan{.errand = {any_open_square(floor, now.square, random), 20},
                  .waits = random.chance(0.3),
                  .gazes = random.chance(0.5),
                  .sprints = random.chance(0.5)};
        plan.via[0] = random.chance(0.5) ? any_open_square(floor, now.square, random) : no_square;

        const double cost = imagination.outlook_shopping(plan).cost;
        ASSERT_EQ(imagination.outlook_shopping(plan, cost).cost, cost) << moment;
        given_up += imagination.outlook_shopping(plan, cost - 3).cost == Outlook::no_limit ? 1 : 0;
    }
    EXPECT_GT(given_up, 2000);
}

TEST(Imagination, GivesUpAnEscapeOnlyIfTheHunterComesWithinTheLeastGap) {
    Layout corridor;
    corridor.width = 40;
    corridor.height = 1;
    corridor.letters = std::string(40, '.');
    const Floor floor = floor_of(corridor);
    Tuning tuning = shipped_game().resolve(1, "expert");
    tuning.belief = {};
    const Mind mind = draw_mind(tuning, Random(1));
    const Reckoning reckoning(floor, mind);

    // The hunter is 8 m to the west, and slower than a sprint.
    Observation now;
    now.square = floor.grid().square({10, 0});
    now.position = floor.centre(now.square);
    now.facing = {-1, 0};
    now.stamina = 6;
    now.hunter_seen = {now.position - Vec2{8, 0}, true};
    HunterGuess guess(floor, mind);
    Random random(1);
    guess.update(now, random);
    const Imagination imagination(reckoning, guess, now, {});
    const Plan away{.errand = {floor.grid().square({39, 0}), 0}, .sprints = true};
    const Plan through_it{.errand = {floor.grid().square({0, 0}), 0}, .sprints = true};

    const double cost = imagination.outlook_in_chase(away).cost;
    EXPECT_LT(cost, 200);
    EXPECT_EQ(imagination.outlook_in_chase(away, 6).cost, cost);
    EXPECT_EQ(imagination.outlook_in_chase(away, 12).cost, Outlook::no_limit);
    EXPECT_NEAR(imagination.outlook_in_chase(through_it).cost, 1100, 200);
}

}  // namespace
}  // namespace aislelab
