#include "simcore/bots/rollout.h"

#include <gtest/gtest.h>

#include "tests/support/floors.h"
#include "tests/support/store_generator.h"

namespace aislelab {
namespace {

Square any_open_square(const Floor& floor, Square square, Random& random) {
    for (int hop = random.below(3); hop >= 0; --hop) {
        const std::span<const Square> choices = floor.landmarks().waypoints_near(square);
        square = choices[random.below(choices.size())];
    }
    return square;
}

/// A bot that knows the plan, with at most one hunter in mind.
struct Thinker {
    Thinker(const Terrain& terrain, const Tuning& tuning, Random random)
        : mind(draw_mind(tuning, random, random)),
          player(terrain.floor(), tuning),
          known(terrain, player),
          belief(player, mind, known) {
        belief.identify(0, tuning);
    }

    void see(const Observation& now, Vec2 position, bool hunting) {
        const HunterInView seen{
            .position = position, .facing = {1, 0}, .velocity = {}, .hunting = hunting};
        Random random(1);
        belief.update(now, {&seen}, random);
    }

    [[nodiscard]] Rollout rollout(const Observation& now, Mood mood = {},
                                  bool foremost = true) const {
        return {
            {player, mind, known, now, mood}, belief.is_located() ? &belief : nullptr, foremost};
    }

    Mind mind;
    PlayerModel player;
    KnownLayout known;
    Belief belief;
};

Tuning with_any_style(Tuning tuning, Random& random) {
    tuning.bot.sprint_liking = random.chance(0.5) ? 0 : random.between(-30, 30);
    tuning.bot.cover_liking = random.chance(0.5) ? 0 : random.between(0, 30);
    tuning.player.backward_factor = random.between(0.2, 2);
    tuning.player.sprint_speed = random.between(2, 12);
    return tuning;
}

TEST(Rollout, GivesUpOnlyOnPlansThatCostMoreThanTheLimit) {
    const Floor floor = floor_of(generate_store(101));
    const Tuning average = shipped_game().resolve(1, "average");
    const Terrain terrain(floor, average);
    Random random(5);
    int given_up = 0;
    for (int moment = 0; moment < 20'000; ++moment) {
        const Tuning tuning = with_any_style(average, random);
        Thinker bot(terrain, tuning, Random(random.bits()));
        Observation now;
        now.square = any_open_square(floor, floor.grid().markers().items[moment % 11], random);
        now.position =
            floor.centre(now.square) + Vec2{random.between(-1, 1), random.between(-1, 1)};
        now.facing = {1, 0};
        now.stamina = random.between(0, 4);
        if (random.chance(0.7)) {
            bot.see(now, floor.centre(any_open_square(floor, now.square, random)), false);
        }
        const Rollout rollout =
            bot.rollout(now, {.impatience = random.chance(0.5) ? 0 : random.between(0, 2)});
        Plan plan{.errand = {any_open_square(floor, now.square, random), 20, random.between(0, 5)},
                  .waits = random.chance(0.3),
                  .gazes = random.chance(0.5),
                  .sprints = random.chance(0.5)};
        plan.via[0] = random.chance(0.5) ? any_open_square(floor, now.square, random) : no_square;

        const double cost = rollout.outlook_on_errand(plan).cost;
        ASSERT_EQ(rollout.outlook_on_errand(plan, cost).cost, cost) << moment;
        given_up += rollout.outlook_on_errand(plan, cost - 3).cost == Outlook::no_limit ? 1 : 0;
    }
    EXPECT_GT(given_up, 2000);
}

/// The player stands in a corridor, 21 m from its western end.
class RolloutInCorridor : public testing::Test {
protected:
    static Tuning without_errors() {
        Tuning tuning = shipped_game().resolve(1, "expert");
        tuning.belief = {};
        tuning.bot.distance_error = 0;
        return tuning;
    }

    void SetUp() override {
        now.square = floor.grid().square({10, 0});
        now.position = floor.centre(now.square);
        now.facing = {-1, 0};
        now.stamina = 6;
    }

    const Floor floor = floor_of(Layout{"corridor", 40, 1, std::string(40, '.')});
    const Tuning tuning = without_errors();
    const Terrain terrain{floor, tuning};
    Thinker bot{terrain, tuning, Random(1)};
    Observation now;
    const Plan east{.errand = {floor.grid().square({39, 0})}, .sprints = true};
    const Plan west{.errand = {floor.grid().square({0, 0})}, .sprints = true};
};

TEST_F(RolloutInCorridor, GivesUpAnEscapeOnlyIfTheHunterComesWithinTheLeastGap) {
    // The hunter is slower than a sprint.
    bot.see(now, now.position - Vec2{8, 0}, true);
    const Rollout rollout = bot.rollout(now);
    const double cost = rollout.outlook_in_chase(east).cost;
    EXPECT_LT(cost, 200);
    EXPECT_EQ(rollout.outlook_in_chase(east, 6).cost, cost);
    EXPECT_EQ(rollout.outlook_in_chase(east, 12).cost, Outlook::no_limit);
    EXPECT_NEAR(rollout.outlook_in_chase(west).cost, 1100, 200);
}

TEST_F(RolloutInCorridor, RunningAtAHunterThatIsNotYetInTheChaseIsACatch) {
    bot.see(now, now.position + Vec2{20, 0}, false);
    const Rollout rollout = bot.rollout(now, {}, false);
    EXPECT_GT(rollout.outlook_in_chase(east).danger, 500);
    EXPECT_EQ(rollout.outlook_in_chase(west).danger, 0);
}

}  // namespace
}  // namespace aislelab
