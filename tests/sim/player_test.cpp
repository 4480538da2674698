#include <numbers>

#include <gmock/gmock.h>

#include "tests/support/scene.h"

namespace aislelab {
namespace {

/// The player faces down a long corridor, walled off from the hunter.
Scene running_track() {
    return Scene{"E#@" + std::string(40, '.')}.without_chases();
}

Scene long_sprint() {
    return running_track().doing("{go=[42,0], gait='sprint'}");
}

TEST(Player, WalksSprintsAndBacksAwayAtTheirSpeeds) {
    for (const std::string scale :
         {"", "sim.tick_rate=30", "sim.tick_rate=240", "world.square_size=1"}) {
        SCOPED_TRACE(scale);
        const Scene track = running_track().with(scale).lasting(1);
        const auto pace = [&](const std::string& step) {
            const Trace trace = play_drill(track.doing(step));
            return trace.player_pace(trace.summary().ticks);
        };
        EXPECT_NEAR(pace("{go=[42,0]}"), 4.2, rounding);
        EXPECT_NEAR(pace("{go=[42,0], gait='sprint'}"), 6.3, rounding);
        EXPECT_NEAR(pace("{go=[42,0], look=true}"), 3.78, rounding);
        EXPECT_NEAR(pace("{go=[42,0], look=true, gait='sprint'}"), 3.78, rounding);
    }
}

TEST(Player, SprintsOnlyFacingWithinSixtyDegrees) {
    // Turning round at one degree a tick.
    const Trace trace =
        play_drill(Scene{"E#..........@", "{go=[2,0], gait='sprint'}"}.with("player.turn_rate=60"));
    EXPECT_NEAR(trace.player_pace(119), 3.78, rounding);
    EXPECT_EQ(trace.at(119).stamina, 4);
    EXPECT_NEAR(trace.player_pace(120), 6.3, rounding);
}

TEST(Player, TurnsTwelveDegreesATick) {
    const Trace trace = play_drill(running_track().doing("{look=true}"));
    for (int tick = 0; tick <= 20; ++tick) {
        const double degrees = std::min(180, 12 * tick);
        EXPECT_NEAR(trace.at(tick).facing.x, std::cos(degrees * std::numbers::pi / 180), rounding);
    }
}

TEST(Player, TurnsTheShorterWay) {
    const Scene junction{"##.\nE#@\n##."};
    EXPECT_LT(play_drill(junction.doing("{go=[2,0]}")).at(1).facing.y, 0);
    EXPECT_GT(play_drill(junction.doing("{go=[2,2]}")).at(1).facing.y, 0);
}

TEST(Stamina, LastsFourSecondsOfSprint) {
    const Trace trace = play_drill(long_sprint().lasting(5));
    EXPECT_NEAR(trace.at(60).stamina, 3, rounding);
    EXPECT_EQ(trace.ticks_of(EventKind::stamina_out), Ticks{240});
    EXPECT_NEAR(trace.player_pace(240), 6.3, rounding);
    EXPECT_NEAR(trace.player_pace(241), 4.2, rounding);
}

TEST(Stamina, RefillsAfterTheDelayUpToAFullBar) {
    // Walking from tick 61, and standing from about tick 170.
    const Trace trace = play_drill(long_sprint().doing("{at=1, gait='walk', go=[9,0]}"));
    EXPECT_NEAR(trace.at(120).stamina, 3, rounding);
    EXPECT_NEAR(trace.at(121).stamina, 3 + 0.8 / 60, rounding);
    EXPECT_NEAR(trace.at(180).stamina, 3.8, rounding);
    EXPECT_EQ(trace.last().stamina, 4);
}

TEST(Stamina, AnEmptyBarLocksSprintingUntilTheResumeShare) {
    // 1 s of delay, then 1.2 s of stamina at 0.8 s/s.
    const Trace trace = play_drill(long_sprint());
    EXPECT_EQ(trace.ticks_of(EventKind::stamina_back), Ticks{240 + 60 + 90});
    EXPECT_NEAR(trace.player_pace(390), 4.2, rounding);
    EXPECT_NEAR(trace.player_pace(391), 6.3, rounding);
    EXPECT_EQ(trace.ticks_of(EventKind::stamina_out), (Ticks{240, 390 + 72}));
}

TEST(Stamina, IsNotSpentStandingStill) {
    EXPECT_EQ(play_drill(running_track().doing("{gait='sprint'}")).at(60).stamina, 4);
}

}  // namespace
}  // namespace aislelab
