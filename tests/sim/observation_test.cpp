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
Observation observation_on(int wanted_tick, const Scene& scene) {
    Observation observation;
    play_shift(scene, [&](int tick, const Observation& now, const Grid& grid) {
        observation = tick == wanted_tick ? now : observation;
        return face_right(tick, now, grid);
    });
    return observation;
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
        return observation_on(30, Scene{plan}.frozen()).hunter_seen;
    };
    EXPECT_FALSE(seen("E.@*"));
    EXPECT_FALSE(seen("*@TE"));
    const std::optional<Sighting> sighting = seen("*@PE");
    ASSERT_TRUE(sighting);
    EXPECT_EQ(sighting->position, (Vec2{7, 1}));
    EXPECT_TRUE(sighting->hunting);
}

TEST(Observation, GivesTheDirectionOfAHunterWithinEarshot) {
    const Scene scene = Scene{"E..#@*"}.frozen();
    EXPECT_EQ(observation_on(1, scene).hunter_heard, (Vec2{-1, 0}));
    EXPECT_FALSE(observation_on(1, scene.with("player.hearing_range=7.99")).hunter_heard);
}

TEST(Observation, ReportsAStingOnceWithItsDirection) {
    const Scene scene = Scene{"E...@*"}.with("player.hearing_range=0");
    EXPECT_FALSE(observation_on(1, scene).sting);
    const Observation stung = observation_on(2, scene);
    EXPECT_TRUE(stung.sting);
    EXPECT_TRUE(stung.panicking);
    EXPECT_EQ(stung.hunter_heard, (Vec2{-1, 0}));
    EXPECT_FALSE(observation_on(3, scene).sting);
}

}  // namespace
}  // namespace aislelab
