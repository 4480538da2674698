#include <gmock/gmock.h>

#include "simcore/base/error.h"
#include "tests/support/scene.h"

namespace aislelab {
namespace {

TEST(Sight, ReachesSixteenMetres) {
    EXPECT_TRUE(play_drill(apart(16)).at(1).sees);
    EXPECT_FALSE(play_drill(apart(16.01)).at(1).sees);
}

TEST(Sight, StartsAChaseWithinEachNightsRange) {
    for (int night = 1; night <= 6; ++night) {
        SCOPED_TRACE(night);
        const double range = 7 + night;
        const Trace inside = play_drill(apart(range).on_night(night).frozen());
        EXPECT_EQ(inside.ticks_of(EventKind::sting, EventSource::sight), Ticks{1});
        const Trace outside = play_drill(apart(range + 0.01).on_night(night).frozen());
        EXPECT_EQ(outside.ticks_in(HunterState::stalk), ticks_from(1, 480));
    }
}

TEST(Sight, AShorterChaseRangeLeavesEightMetresOutside) {
    const Scene scene = Scene{"E...@"}.frozen();
    EXPECT_EQ(play_drill(scene.with("hunter.chase_range=8")).ticks_of(EventKind::sting), Ticks{1});
    EXPECT_EQ(play_drill(scene.with("hunter.chase_range=7.99")).ticks_of(EventKind::sting),
              Ticks{});
}

TEST(Sight, HasNoViewCone) {
    for (const char* plan : {"E.@", "@.E", "E\n.\n@", "@\n.\nE"}) {
        EXPECT_TRUE(play_drill({plan}).at(1).sees) << plan;
    }
}

TEST(Sight, RangesAreStraightLines) {
    // 8 m across and 6 m down: 10 m, which is night 3's range and 1 m past night 2's.
    const Scene scene = Scene{"E....\n.....\n.....\n....@"}.frozen();
    EXPECT_EQ(play_drill(scene.on_night(3)).ticks_of(EventKind::sting), Ticks{1});
    EXPECT_EQ(play_drill(scene.on_night(2)).ticks_of(EventKind::sting), Ticks{});
}

TEST(Sight, IsNotSymmetric) {
    // The walk from the hunter passes through (1, 1), and the walk back through (1, 0).
    const Frame frame = play_drill(Scene{"E..\n.#@", "{look=true}"}.frozen()).last();
    EXPECT_FALSE(frame.sees);
    EXPECT_TRUE(frame.watched);
}

TEST(Sight, SlipsBetweenDiagonalNeighboursUnlessSealed) {
    const Scene scene{"E#\n#@"};
    const Trace slipping = play_drill(scene);
    EXPECT_TRUE(slipping.at(1).sees);
    EXPECT_EQ(slipping.hunter_departures(), Ticks{});
    EXPECT_FALSE(play_drill(scene.with("vision.seal_diagonals=true")).at(1).sees);
}

TEST(Fixtures, OnlyWallsShelvesFreezersAndTablesHide) {
    for (const char letter : std::string("#SFT")) {
        EXPECT_FALSE(play_drill(apart(4, letter)).at(1).sees) << letter;
    }
    for (const char letter : std::string(".PDCX*$K")) {
        EXPECT_TRUE(play_drill(apart(4, letter)).at(1).sees) << letter;
    }
}

TEST(Fixtures, TheHunterFloatsOverProduceDeliAndCheckouts) {
    // 3 m to cover at 0.075 m a tick, after the stare.
    for (const char letter : std::string(".PDCX*$K")) {
        EXPECT_EQ(play_drill(apart(4, letter)).ticks_of(EventKind::caught), Ticks{100}) << letter;
    }
    for (const char letter : std::string("#SFT")) {
        const Trace trace = play_drill(apart(3, letter).doing("{noise='walk'}"));
        EXPECT_EQ(trace.at(61).state, HunterState::chase) << letter;
        EXPECT_EQ(trace.hunter_departures(), Ticks{}) << letter;
    }
}

TEST(Fixtures, ThePlayerCrossesOnlyFloor) {
    const auto cross_over = [](char letter) {
        return play_drill({{'E', '#', '@', letter, '.'}, "{go=[4,0]}"});
    };
    for (const char letter : std::string(".X*$K")) {
        EXPECT_EQ(cross_over(letter).last().player.x, 9) << letter;
    }
    for (const char letter : std::string("#SFTPDC")) {
        EXPECT_THROW(cross_over(letter), InputError) << letter;
    }
}

TEST(Fixtures, CoverIsAFlagAndNeverComesFromHeight) {
    EXPECT_TRUE(play_drill(apart(4, 'P').with("fixtures.produce.height=3")).at(1).sees);
    EXPECT_FALSE(play_drill(apart(4, 'P').with("fixtures.produce.blocks_sight=true")).at(1).sees);
}

}  // namespace
}  // namespace aislelab
