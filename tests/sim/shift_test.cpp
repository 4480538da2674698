#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scene.h"

namespace aislelab {
namespace {

/// The list that the player is handed on a plan with six item squares.
std::vector<Square> drawn_list(int items, int seed) {
    Scene scene = Scene{"E#@******"}.with(fmt::format("shift.items={}", items)).lasting(1);
    scene.seed = seed;
    std::vector<Square> list;
    play_shift(scene, [&](int /*tick*/, const Observation& now, const Grid& grid) {
        list.assign(now.list.begin(), now.list.end());
        EXPECT_THAT(list, testing::Each(testing::AnyOfArray(grid.markers().items)));
        return Intent{};
    });
    return list;
}

Scene one_item_errand() {
    return Scene{"E#@*$X"}.with("shift.items=1").lasting(20);
}

/// Crosses both stacks of cans four times.
Trace cross_the_cans(Gait gait, const std::string& chances) {
    return play_shift(Scene{"E#@KK*"}.with(chances + " player.stamina=60"),
                      [&](int tick, const Observation& /*now*/, const Grid& grid) {
                          const int column = (tick - 1) / 120 % 2 == 0 ? 5 : 2;
                          return Intent{
                              .go = grid.square({column, 0}), .gait = gait, .look_at = {}};
                      });
}

TEST(ShoppingList, IsDrawnFromAllItemSquaresWithoutRepeats) {
    std::set<Square> ever_drawn;
    for (int seed = 1; seed <= 10; ++seed) {
        const std::vector<Square> list = drawn_list(4, seed);
        EXPECT_EQ(list.size(), 4);
        EXPECT_EQ(std::set(list.begin(), list.end()).size(), 4);
        ever_drawn.insert(list.begin(), list.end());
    }
    EXPECT_EQ(ever_drawn.size(), 6);
}

TEST(ShoppingList, ALongerOneExtendsAShorterOne) {
    std::vector<Square> longer = drawn_list(8, 1);
    ASSERT_EQ(longer.size(), 8);
    EXPECT_EQ(std::set(longer.begin(), longer.begin() + 6).size(), 6);
    longer.resize(4);
    EXPECT_EQ(longer, drawn_list(4, 1));
}

TEST(Shift, IsPickingScanningAndLeaving) {
    // A square takes 29 ticks to walk, and the edge of the exit 15.
    const Trace trace = play_shift(one_item_errand(), go_shopping);
    EXPECT_EQ(trace.ticks_of(EventKind::item_picked), Ticks{29 + 90});
    EXPECT_EQ(trace.ticks_of(EventKind::scanned), Ticks{119 + 29 + 300});
    EXPECT_EQ(trace.ticks_of(EventKind::escaped), Ticks{448 + 15});
    EXPECT_EQ(trace.summary().outcome, Outcome::escaped);
    EXPECT_EQ(trace.summary().items, 1);
    EXPECT_EQ(trace.summary().catch_cause, CatchCause::none);
}

TEST(Shift, TheScannerSoundsForTheWholeScan) {
    const Trace trace = play_shift(one_item_errand(), go_shopping);
    EXPECT_EQ(
        trace.ticks_where([](const Frame& frame) { return frame.heard == only(Sound::scanner); }),
        ticks_from(149, 448));
    EXPECT_EQ(trace.ticks_of(EventKind::heard, EventSource::scanner), Ticks{149});
}

TEST(Shift, AnInterruptedPickUpStartsAgain) {
    const Trace trace =
        play_shift(one_item_errand(), [](int tick, const Observation& now, const Grid& grid) {
            return tick == 100 ? Intent{} : go_shopping(tick, now, grid);
        });
    EXPECT_EQ(trace.ticks_of(EventKind::item_picked), Ticks{100 + 90});
}

TEST(Shift, TheScannerAndTheExitDoNothingBeforeTheirTurn) {
    for (const int column : {4, 5}) {
        const Trace trace = play_shift(
            one_item_errand(), [&](int /*tick*/, const Observation& /*now*/, const Grid& grid) {
                return Intent{.go = grid.square({column, 0}), .look_at = {}, .interact = true};
            });
        EXPECT_EQ(trace.ticks_of(EventKind::scanned), Ticks{});
        EXPECT_EQ(trace.summary().outcome, Outcome::timeout);
    }
}

TEST(Shift, TimesOutOnItsLastTickUnlessThePlayerLeavesOnIt) {
    const Trace late = play_shift(one_item_errand().lasting(462.0 / 60), go_shopping);
    EXPECT_EQ(late.ticks_of(EventKind::timeout), Ticks{462});
    EXPECT_EQ(late.summary().outcome, Outcome::timeout);
    EXPECT_EQ(play_shift(one_item_errand().lasting(463.0 / 60), go_shopping).summary().outcome,
              Outcome::escaped);
}

TEST(Shift, APickedItemSpeedsUpTheChase) {
    const Trace trace =
        play_shift(Scene{"EP@*$X"}.behind_glass().with("shift.items=1"), go_shopping);
    EXPECT_NEAR(trace.at(118).speed, 4.5, rounding);
    EXPECT_NEAR(trace.at(119).speed, 4.5 * 1.03, rounding);
}

TEST(Cans, EachStackTopplesOnceANight) {
    // Their squares begin 1 m and 3 m from the start.
    const Trace trace = cross_the_cans(Gait::walk, "noise.topple_walk=1 noise.topple_sprint=0");
    EXPECT_EQ(trace.ticks_of(EventKind::cans_toppled), (Ticks{15, 43}));
    EXPECT_EQ(trace.ticks_of(EventKind::heard, EventSource::cans), (Ticks{15, 43}));
}

TEST(Cans, EachGaitHasItsOwnChance) {
    const std::string sprint_only = "noise.topple_walk=0 noise.topple_sprint=1";
    EXPECT_EQ(cross_the_cans(Gait::sprint, sprint_only).ticks_of(EventKind::cans_toppled),
              (Ticks{10, 29}));
    EXPECT_EQ(cross_the_cans(Gait::walk, sprint_only).ticks_of(EventKind::cans_toppled), Ticks{});
}

TEST(Blackouts, ComeOnceANightFromNightThree) {
    for (int night = 1; night <= 6; ++night) {
        const Trace trace = play_shift(one_item_errand().on_night(night).lasting(120), face_right);
        EXPECT_EQ(trace.ticks_of(EventKind::blackout_started).size(), night >= 3 ? 1 : 0) << night;
    }
}

TEST(Blackouts, EachLastsTwelveSeconds) {
    const Trace trace =
        play_shift(one_item_errand().with("blackout.count=2").lasting(180), face_right);
    const Ticks started = trace.ticks_of(EventKind::blackout_started);
    ASSERT_EQ(started.size(), 2);
    EXPECT_EQ(trace.ticks_of(EventKind::blackout_ended),
              (Ticks{started[0] + 720, started[1] + 720}));
}

TEST(Blackouts, ShortenThePlayersViewToSixMetres) {
    const auto seen_in_the_dark = [](double metres) {
        bool seen = false;
        play_shift(
            Scene{"*@.E"}.frozen().with(fmt::format(
                "world.square_size={} blackout.count=1 blackout.longest_wait=5", metres / 2)),
            [&](int tick, const Observation& now, const Grid& grid) {
                EXPECT_TRUE(now.blackout || !now.stealth->hunters.empty());
                seen = seen || (now.blackout && !now.stealth->hunters.empty());
                return face_right(tick, now, grid);
            });
        return seen;
    };
    EXPECT_TRUE(seen_in_the_dark(6));
    EXPECT_FALSE(seen_in_the_dark(6.01));
}

TEST(Drill, HasNoBlackoutsTopplingOrTimeLimit) {
    const Trace trace = play_drill(Scene{"E#@K.", "{go=[4,0]}"}.on_night(6).lasting(60).with(
        "noise.topple_walk=1 shift.time_limit=1"));
    EXPECT_EQ(trace.summary().ticks, 3600);
    EXPECT_EQ(trace.ticks_of(EventKind::cans_toppled), Ticks{});
    EXPECT_EQ(trace.ticks_of(EventKind::blackout_started), Ticks{});
}

}  // namespace
}  // namespace aislelab
