#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scene.h"

namespace aislelab {
namespace {

TEST(Chase, StingsOnceAndStaresForSixtyTicks) {
    const Trace trace = play_drill({"E...@"});
    EXPECT_EQ(trace.ticks_of(EventKind::sting), Ticks{1});
    EXPECT_EQ(trace.ticks_in(HunterState::stare), ticks_from(1, 60));
    EXPECT_EQ(trace.hunter_departures(), Ticks{61});
    // 7 m at 0.075 m a tick takes 94 ticks.
    EXPECT_EQ(trace.ticks_in(HunterState::chase), ticks_from(61, 154));
    EXPECT_EQ(trace.ticks_of(EventKind::caught), Ticks{154});
}

TEST(Chase, ThePlayerMovesBeforeTheHunterSenses) {
    const Trace trace = play_drill(Scene{"E...@.", "{go=[5,0]}"}.frozen());
    EXPECT_EQ(trace.ticks_of(EventKind::sting), Ticks{});
}

// Stepping aside takes 15 ticks: two of 0.063 m while turning, and thirteen of 0.07 m.
TEST(Chase, EndsNinetyTicksAfterSightIsLost) {
    const Trace trace = play_drill(window_with_cover().doing("{at=2, go=[2,1]}"));
    EXPECT_EQ(trace.ticks_of(EventKind::sight_gained), Ticks{1});
    EXPECT_EQ(trace.ticks_of(EventKind::sight_lost), Ticks{135});
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{225});
    EXPECT_EQ(trace.ticks_in(HunterState::chase), ticks_from(61, 224));
}

TEST(Chase, TheClockRunsInTheStare) {
    const Trace trace = play_drill(window_with_cover().doing("{go=[2,1]}"));
    EXPECT_EQ(trace.ticks_of(EventKind::sight_lost), Ticks{15});
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{105});
}

TEST(Chase, SightResetsTheClock) {
    const Trace trace = play_drill(
        window_with_cover().doing("{at=2, go=[2,1]}, {at=3, go=[2,0]}, {at=4, go=[2,1]}"));
    const Ticks lost = trace.ticks_of(EventKind::sight_lost);
    ASSERT_EQ(lost.size(), 2);
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{lost[1] + 90});
}

TEST(Chase, NoiseNeverResetsTheClockAndANewChaseMayStartOnTheNextTick) {
    const Trace trace =
        play_drill(apart(2, '#').doing("{noise='walk'}, {at=1, noise='cans'}").lasting(2));
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{91});
    EXPECT_EQ(trace.ticks_of(EventKind::sting), (Ticks{1, 92}));
    EXPECT_EQ(trace.ticks_of(EventKind::sting, EventSource::breathing), Ticks{92});
}

TEST(Chase, RunsStraightAtAPlayerInTheNextSquare) {
    // On tick 61 the player is half a metre off the centre of the square.
    const Trace trace = play_drill(Scene{"E@\n#.", "{go=[1,1]}"}.with("player.walk_speed=0.5"));
    const Vec2 stride = trace.at(61).hunter - trace.at(60).hunter;
    EXPECT_GT(stride.y, 0);
    EXPECT_NEAR(cross(stride, trace.at(61).player - trace.at(60).hunter), 0, rounding);
}

TEST(Rerouting, HappensTwiceASecond) {
    // So fast a hunter reaches the square at once, and waits there for its next route.
    const Trace trace = play_drill(Scene{"E@......", "{go=[7,0]}"}
                                       .without_chases()
                                       .with("hunter.stalk_speed=100 hunter.catch_radius=0")
                                       .lasting(2));
    EXPECT_EQ(trace.hunter_departures(), (Ticks{1, 31, 61, 91}));
}

TEST(Rerouting, HappensOnAChangeOfState) {
    // The player moves on 4 m during the stare, which leaves 11 m: 147 ticks.
    const Trace trace =
        play_drill(Scene{"E...@..", "{at=0.02, go=[6,0]}"}.with("hunter.repath_interval=60"));
    EXPECT_EQ(trace.ticks_of(EventKind::caught), Ticks{207});
}

TEST(Catch, ReachesOneMetre) {
    EXPECT_EQ(play_drill(apart(1).lasting(1)).ticks_of(EventKind::caught), Ticks{1});
    EXPECT_EQ(play_drill(apart(1.01).lasting(1)).ticks_of(EventKind::caught), Ticks{});
}

TEST(Catch, HappensInAnyState) {
    const Scene into_it = Scene{"E@", "{go=[0,0]}"}.frozen();
    const std::vector<std::pair<Scene, HunterState>> cases{
        {into_it.without_chases().blind(), HunterState::patrol},
        {into_it.without_chases(), HunterState::stalk},
        {into_it, HunterState::stare},
        {into_it.with("hunter.stare_time=0"), HunterState::chase}};
    for (const auto& [scene, state] : cases) {
        // Nine ticks of 0.063 m while turning round, and seven of 0.07 m.
        const Trace trace = play_drill(scene);
        EXPECT_EQ(trace.ticks_of(EventKind::caught), Ticks{16}) << scene.settings;
        EXPECT_EQ(trace.last().state, state) << scene.settings;
    }
}

TEST(TickRate, KeepsDurationsInSeconds) {
    for (const int rate : {30, 50, 120, 240}) {
        SCOPED_TRACE(rate);
        const Trace trace = play_drill(window_with_cover()
                                           .doing("{at=2, go=[2,1]}")
                                           .with(fmt::format("sim.tick_rate={}", rate)));
        EXPECT_EQ(trace.ticks_in(HunterState::stare), ticks_from(1, rate));
        EXPECT_EQ(trace.ticks_of(EventKind::chase_ended),
                  Ticks{trace.ticks_of(EventKind::sight_lost).at(0) + rate * 3 / 2});
    }
}

}  // namespace
}  // namespace aislelab
