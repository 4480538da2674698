#include <gmock/gmock.h>

#include "tests/support/scene.h"

namespace aislelab {
namespace {

/// Turning round at 12 degrees a tick brings the hunter into the gaze on tick 13.
Scene staring() {
    return window_with_cover().doing("{look=true}");
}

/// Night 4 with a plain chase speed of 4.5 m/s.
Scene staring_with_lunges() {
    return staring().on_night(4).with("hunter.night_multiplier=1 gaze.bonus_rate=0");
}

Ticks watched_ticks(const Scene& scene) {
    return play_drill(scene).ticks_where([](const Frame& frame) { return frame.watched; });
}

TEST(Gaze, CoversThirtyDegreesToEachSide) {
    EXPECT_EQ(watched_ticks(staring()), ticks_from(13, 480));
    const Scene one_degree_a_tick = staring().with("player.turn_rate=60");
    EXPECT_EQ(watched_ticks(one_degree_a_tick), ticks_from(150, 480));
    EXPECT_EQ(watched_ticks(one_degree_a_tick.with("gaze.half_angle=29.99")), ticks_from(151, 480));
}

TEST(Gaze, ReachesTheViewRange) {
    const auto looking = [](double metres) {
        return apart(metres).frozen().blind().doing("{look=true}");
    };
    EXPECT_EQ(watched_ticks(looking(16)), ticks_from(13, 480));
    EXPECT_EQ(watched_ticks(looking(16.01)), Ticks{});
}

TEST(Gaze, NeedsAClearLine) {
    EXPECT_EQ(watched_ticks(apart(4, 'T').doing("{look=true}")), Ticks{});
}

TEST(EyeBonus, GrowsAfterTheStareUpToItsMaximum) {
    const Trace trace = play_drill(staring());
    EXPECT_EQ(trace.at(60).speed, 0);
    EXPECT_NEAR(trace.at(61).speed, 1.5 * 1.0005, rounding);
    EXPECT_NEAR(trace.at(120).speed, 1.5 * 1.03, rounding);
    EXPECT_NEAR(trace.at(359).speed, 1.5 * 1.1495, rounding);
    EXPECT_NEAR(trace.at(360).speed, 1.5 * 1.15, rounding);
    EXPECT_NEAR(trace.at(480).speed, 1.5 * 1.15, rounding);
}

TEST(EyeBonus, DoesNotGrowWhileStalking) {
    const Trace trace = play_drill({"E.....@", "{look=true}"});
    EXPECT_NEAR(trace.at(trace.ticks_in(HunterState::chase).at(0)).speed, 1.5 * 1.0005, rounding);
}

TEST(EyeBonus, HoldsWhileItSeesUnwatched) {
    // Turning away takes the gaze off it after tick 182: 122 ticks of growth.
    const Trace trace = play_drill(staring().doing("{at=3, look=false, go=[5,0]}"));
    EXPECT_NEAR(trace.at(183).speed, 4.5 * 1.061, rounding);
    EXPECT_NEAR(trace.at(480).speed, 4.5 * 1.061, rounding);
}

TEST(EyeBonus, DecaysWithoutSightDownToNothing) {
    // Sixteen sideways ticks of 0.063 m break sight, after 135 ticks of growth.
    const Trace trace = play_drill(staring().doing("{at=3, go=[2,1]}"));
    ASSERT_EQ(trace.ticks_of(EventKind::sight_lost), Ticks{196});
    // The player's own line stays clear, so the slow stays on unless the lights go out.
    const Trace dark = play_drill(staring().doing("{at=3, go=[2,1]}, {at=3.25, blackout=true}"));
    EXPECT_NEAR(dark.at(195 + 60).speed, 4.5 * (1.0675 - 0.05), rounding);
    EXPECT_NEAR(dark.at(285).speed, 4.5, rounding);
}

TEST(Lunge, StartsAfterMoreThanTwoAndAHalfSecondsFromNightFour) {
    for (int night = 1; night <= 6; ++night) {
        // The 151st watched tick, and then the count restarts.
        const Ticks expected = night >= 4 ? Ticks{163, 314, 465} : Ticks{};
        EXPECT_EQ(play_drill(staring().on_night(night)).ticks_of(EventKind::lunge), expected)
            << night;
    }
}

TEST(Lunge, IsTwiceTheUnslowedSpeedForThirtySixTicks) {
    const Trace trace = play_drill(staring_with_lunges().lasting(5));
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.speed == 9; }),
              ticks_from(163, 198));
    EXPECT_NEAR(trace.at(199).speed, 1.5, rounding);
}

TEST(Lunge, KeepsTheSlowWhenSwitchedOn) {
    const Trace trace = play_drill(staring_with_lunges().with("gaze.lunge_keeps_slow=true"));
    EXPECT_NEAR(trace.at(163).speed, 3, rounding);
}

TEST(Lunge, HappensInAnyState) {
    const std::vector<std::pair<Scene, double>> cases{
        {staring_with_lunges().blind(), 4.4},
        {staring_with_lunges().without_chases(), 6.4},
        {staring_with_lunges().with("hunter.stare_time=5"), 0}};
    for (const auto& [scene, speed] : cases) {
        const Trace trace = play_drill(scene.lasting(3));
        EXPECT_EQ(trace.ticks_of(EventKind::lunge), Ticks{163}) << scene.settings;
        EXPECT_NEAR(trace.at(163).speed, speed, rounding) << scene.settings;
    }
}

TEST(Lunge, ABreakOfOneTickRestartsTheCount) {
    // The lights are out on tick 121 alone.
    const Trace trace = play_drill(staring_with_lunges()
                                       .doing("{at=2, blackout=true}, {at=2.017, blackout=false}")
                                       .lasting(5));
    EXPECT_EQ(trace.ticks_of(EventKind::lunge), Ticks{121 + 151});
}

TEST(Blackout, StopsTheSlowTheLungeAndTheEyeBonusButNotItsSight) {
    const Trace trace = play_drill(staring().on_night(4).doing("{blackout=true}"));
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.sees && !frame.watched; }),
              ticks_from(1, 480));
    EXPECT_EQ(trace.ticks_of(EventKind::lunge), Ticks{});
    EXPECT_NEAR(trace.last().speed, 4.5 * 1.18, rounding);
    EXPECT_TRUE(play_drill(apart(16).doing("{blackout=true}")).at(1).sees);
}

TEST(Blackout, CutsALungeShort) {
    const Trace trace = play_drill(staring_with_lunges().doing("{at=3, blackout=true}"));
    EXPECT_NEAR(trace.at(180).speed, 9, rounding);
    EXPECT_NEAR(trace.at(181).speed, 4.5, rounding);
}

}  // namespace
}  // namespace aislelab
