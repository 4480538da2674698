#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scene.h"

namespace aislelab {
namespace {

/// An unseen player three squares away. The leash is 8 m back, at x = 11 m.
Scene inside_the_leash() {
    return Scene{".........E..@"}.blind();
}

TEST(Leash, TheHunterStalksFromMoreThanTwoSquaresBeyondIt) {
    for (const int size : {1, 2, 3}) {
        const std::string scale = fmt::format("world.square_size={}", size);
        SCOPED_TRACE(scale);
        EXPECT_EQ(play_drill(Scene{"E........@"}.blind().with(scale)).at(1).state,
                  HunterState::patrol);
        EXPECT_EQ(play_drill(Scene{"E.........@"}.blind().with(scale)).at(1).state,
                  HunterState::stalk);
    }
}

TEST(Leash, AnUnseenHunterComesUpToItAndNoNearer) {
    const Trace trace = play_drill(Scene{"E...............@"}.blind().lasting(120));
    EXPECT_EQ(trace.ticks_in(HunterState::stalk), ticks_from(1, 244));  // 13 m at 3.2 m/s
    // Seven squares from the player are x = 18 to 20 m.
    EXPECT_NE(trace.ticks_where([](const Frame& frame) { return frame.hunter.x >= 18; }), Ticks{});
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.hunter.x >= 20; }), Ticks{});
}

TEST(Leash, IsTestedOnEveryTickAndNotOnlyOnRerouting) {
    const Trace trace = play_drill(Scene{"E...............@"}.blind().with(
        "hunter.stalk_speed=100 hunter.repath_interval=60"));
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.hunter.x >= 20; }), Ticks{});
    EXPECT_GE(trace.last().hunter.x, 14);
}

TEST(Leash, StopsAHunterWhoseRouteHasGoneStale) {
    // While it backs off, the player slips past it. The leash is then at x = 14 to 16 m.
    const Trace trace = play_drill(inside_the_leash()
                                       .doing("{at=0.1, go=[0,0]}")
                                       .with("player.walk_speed=100 noise.walk=0 "
                                             "hunter.catch_radius=0 hunter.repath_interval=60"));
    EXPECT_THAT(trace.last().hunter.x, testing::AllOf(testing::Ge(14), testing::Lt(16)));
}

TEST(Leash, IsRouteLengthAndNotDistance) {
    // Both are 4 m apart, with routes of 10 and 8 squares.
    EXPECT_EQ(play_drill({"E....\n####.\n@...."}).at(1).state, HunterState::stalk);
    EXPECT_EQ(play_drill({"E...\n###.\n@..."}).at(1).state, HunterState::patrol);
}

TEST(Leash, SightLiftsIt) {
    // From 16 m to the chase range at 3.2 m/s.
    const Trace trace = play_drill({"E.......@"});
    EXPECT_EQ(trace.ticks_in(HunterState::stalk), ticks_from(1, 150));
    EXPECT_EQ(trace.ticks_of(EventKind::sting), Ticks{151});
}

TEST(Leash, TheHunterBacksOffUnlessSwitchedOff) {
    const Trace trace = play_drill(inside_the_leash());
    EXPECT_GT(trace.at(218).hunter.x, 11);
    EXPECT_EQ(trace.at(219).hunter.x, 11);  // 8 m at 2.2 m/s
    EXPECT_EQ(trace.ticks_in(HunterState::patrol), ticks_from(1, 480));
    EXPECT_EQ(play_drill(inside_the_leash().with("hunter.backs_off=false")).hunter_departures(),
              Ticks{});
}

TEST(Leash, TheHunterReturnsToItAfterAChase) {
    const Trace trace = play_drill(Scene{".........E..@", "{noise='walk'}"}.blind().with(
        "noise.walk=6 noise.chase_range=6 noise.breathing=0 hunter.chase_speed=0"));
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{91});
    EXPECT_EQ(trace.at(90 + 219).hunter.x, 11);
}

TEST(Leash, TheHunterWaitsAtASpotForTheWaitTime) {
    // It arrives on tick 219, and leaves with the first new route after the wait.
    EXPECT_EQ(play_drill(inside_the_leash()).hunter_departures(), (Ticks{1, 421}));
    EXPECT_EQ(
        play_drill(inside_the_leash().with("hunter.wait_time=1").lasting(6)).hunter_departures(),
        (Ticks{1, 301}));
}

TEST(Leash, WaitingSpotsAreOutOfThePlayersSight) {
    Scene scene = Scene{"@.......E...\n#######.####\n#######.####"}.blind().lasting(30);
    for (scene.seed = 1; scene.seed <= 5; ++scene.seed) {
        const Trace trace = play_drill(scene);
        const Ticks in_view =
            trace.ticks_where([](const Frame& frame) { return frame.hunter.y < 2; });
        ASSERT_FALSE(in_view.empty());
        EXPECT_LT(in_view.back(), 120);
        EXPECT_GE(trace.hunter_departures().size(), 5);
    }
}

TEST(Leash, WithNoRouteTheHunterWaits) {
    const Trace trace = play_drill({"...E...#.@", "{at=1, noise='cans'}"});
    EXPECT_EQ(trace.ticks_of(EventKind::heard), Ticks{61});
    EXPECT_EQ(trace.hunter_departures(), Ticks{});
    EXPECT_EQ(trace.ticks_in(HunterState::patrol), ticks_from(1, 480));
}

TEST(Leash, AWaitingHunterBacksOffWhenThePlayerComesNearer) {
    const Trace trace = play_drill(
        inside_the_leash().with("hunter.wait_time=60").doing("{at=5, go=[10,0]}").lasting(12));
    EXPECT_EQ(trace.at(300).hunter.x, 11);
    EXPECT_EQ(trace.last().hunter.x, 7);
}

TEST(Leash, TheHunterDoesNotShudderOnTheEdgeOfSight) {
    // Its first step towards the player takes it out of sight, and inside the leash.
    const Trace trace =
        play_drill(Scene{"....EP.@\n####.##.\n####...."}.behind_glass().without_chases());
    EXPECT_EQ(trace.ticks_of(EventKind::sight_gained), Ticks{1});
    EXPECT_EQ(trace.ticks_of(EventKind::sight_lost), Ticks{20});
}

}  // namespace
}  // namespace aislelab
