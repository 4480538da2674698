#include <gmock/gmock.h>

#include "tests/support/scene.h"

// What a driver is told, and when it is asked.
namespace aislelab {
namespace {

/// The ticks on which a driver that holds each of its intents for a second is asked for one.
Ticks ticks_asked(const Scene& scene, const Script& script) {
    Ticks asked;
    play_shift(scene, [&](int tick, const Observation& now, const Grid& grid) {
        asked.push_back(tick);
        Intent intent = script(tick, now, grid);
        intent.hold = 1;
        return intent;
    });
    return asked;
}

/// Its list is not to be read: the night is gone.
struct Observed : Observation, StealthView {};

Observed observation_on(int wanted_tick, const Scene& scene) {
    Observed observed;
    play_shift(scene, [&](int tick, const Observation& now, const Grid& grid) {
        observed = tick == wanted_tick ? Observed{now, *now.stealth} : observed;
        return face_right(tick, now, grid);
    });
    return observed;
}

auto is_one_heard_from(Vec2 direction) {
    return testing::ElementsAre(testing::Field(&HunterHeard::direction, direction));
}

TEST(Intent, StandsForItsHoldTime) {
    EXPECT_EQ(ticks_asked(Scene{"E#@*"}.lasting(3), face_right), (Ticks{1, 61, 121}));
}

TEST(Intent, EndsEarlyOnASting) {
    EXPECT_EQ(ticks_asked(Scene{"E...@*"}.lasting(2), face_right), (Ticks{1, 2, 62}));
}

TEST(Intent, EndsEarlyOnArrivingAndOnFinishingWork) {
    // The item's square is entered on tick 15, and the item picked on tick 119.
    EXPECT_EQ(ticks_asked(Scene{"E#@*$X"}.with("shift.items=1").lasting(2), go_shopping),
              (Ticks{1, 16, 76, 120}));
}

TEST(Observation, ShowsAHunterOnlyInFrontAndInTheOpen) {
    const auto seen = [](const char* plan) {
        return observation_on(30, Scene{plan}.frozen()).hunters;
    };
    EXPECT_TRUE(seen("E.@*").empty());
    EXPECT_TRUE(seen("*@TE").empty());
    const std::vector<HunterInView> hunters = seen("*@PE");
    ASSERT_EQ(hunters.size(), 1);
    EXPECT_EQ(hunters.front().position, (Vec2{7, 1}));
    EXPECT_TRUE(hunters.front().hunting);
}

TEST(Observation, GivesTheDirectionOfAHunterWithinEarshot) {
    const Scene scene = Scene{"E..#@*"}.frozen();
    EXPECT_THAT(observation_on(1, scene).heard, is_one_heard_from({-1, 0}));
    EXPECT_TRUE(observation_on(1, scene.with("player.hearing_range=7.99")).heard.empty());
}

TEST(Observation, ReportsAStingOnceWithItsDirection) {
    const Scene scene = Scene{"E...@*"}.with("player.hearing_range=0");
    EXPECT_FALSE(observation_on(1, scene).sting);
    const Observed stung = observation_on(2, scene);
    EXPECT_TRUE(stung.sting);
    EXPECT_TRUE(stung.panicking);
    EXPECT_THAT(stung.heard, is_one_heard_from({-1, 0}));
    EXPECT_FALSE(observation_on(3, scene).sting);
}

}  // namespace
}  // namespace aislelab
