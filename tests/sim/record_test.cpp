#include <algorithm>

#include <gmock/gmock.h>

#include "tests/support/scene.h"

namespace aislelab {
namespace {

/// The player takes one step of 0.063 m on each of these ticks, 2 m from a hunter behind a wall.
/// Each step starts a chase that ends 90 ticks later.
Trace shuffle_behind_a_wall(const Ticks& step_ticks, const std::string& settings = {}) {
    return play_shift(Scene{"E#@*"}.with("world.square_size=1 noise.breathing=0").with(settings),
                      [&](int tick, const Observation& /*now*/, const Grid& grid) {
                          const bool moves = std::ranges::count(step_ticks, tick) > 0;
                          return Intent{.go = moves ? grid.square({3, 0}) : no_square,
                                        .look_at = {}};
                      });
}

/// Walks to the first item square and stays there.
Intent walk_to_the_item(int /*tick*/, const Observation& /*now*/, const Grid& grid) {
    return {.go = grid.markers().items.front(), .look_at = {}};
}

auto is_chase(int start_tick, int end_tick, Outcome outcome, EndReason reason) {
    return testing::AllOf(testing::Field("start_tick", &Chase::start_tick, start_tick),
                          testing::Field("end_tick", &Chase::end_tick, end_tick),
                          testing::Field("outcome", &Chase::outcome, outcome),
                          testing::Field("end_reason", &Chase::end_reason, reason));
}

TEST(ChaseRecord, Caught) {
    const Trace trace = play_shift({"E...@*"}, face_right);
    ASSERT_THAT(trace.record().chases,
                testing::ElementsAre(is_chase(1, 154, Outcome::caught, EndReason::caught)));
    const Chase& chase = trace.record().chases[0];
    EXPECT_EQ(chase.cause, ChaseCause::sight);
    EXPECT_EQ(chase.start_distance_mm, 8000);
    EXPECT_EQ(chase.closest_mm, 8000 - 94 * 75);
    EXPECT_FALSE(chase.near_miss);
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{});
}

TEST(ChaseRecord, EscapedByBreakingSight) {
    // Stepping aside takes 15 ticks.
    const Trace trace = play_shift(Scene{"EP@...\n##*###"}.behind_glass(), walk_to_the_item);
    EXPECT_THAT(trace.record().chases,
                testing::ElementsAre(is_chase(1, 105, Outcome::escaped, EndReason::sight_broken)));
}

TEST(ChaseRecord, EscapedByLeavingTheStore) {
    const Trace trace =
        play_shift(Scene{"EP@*$X"}.behind_glass().with("shift.items=1"), go_shopping);
    EXPECT_THAT(trace.record().chases,
                testing::ElementsAre(is_chase(1, 463, Outcome::escaped, EndReason::left_store)));
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{463});
}

TEST(ChaseRecord, TimedOut) {
    const Trace trace = play_shift(Scene{"EP@*"}.behind_glass(), face_right);
    EXPECT_THAT(trace.record().chases,
                testing::ElementsAre(is_chase(1, 480, Outcome::timeout, EndReason::time_limit)));
}

TEST(ChaseRecord, ResumedWhenAnotherStartsWithinASecond) {
    const Trace within = shuffle_behind_a_wall({1, 91 + 60});
    ASSERT_THAT(within.record().chases,
                testing::ElementsAre(is_chase(1, 91, Outcome::resumed, EndReason::never_seen),
                                     is_chase(151, 241, Outcome::escaped, EndReason::never_seen)));
    EXPECT_EQ(within.record().chases[0].cause, ChaseCause::noise);
    EXPECT_EQ(within.summary().near_misses, 1);

    const Trace after = shuffle_behind_a_wall({1, 91 + 61});
    EXPECT_EQ(after.record().chases.at(0).outcome, Outcome::escaped);
    EXPECT_EQ(after.summary().near_misses, 2);
}

TEST(Summary, MeasuresANightThatEndsInACatch) {
    // Seen from 16 m, stalked to 8 m in 150 ticks, and caught 154 ticks later. The player starts
    // facing the middle of the store, and so never watches it.
    const RunSummary summary = play_shift({"E.......@*........"}, face_right).summary();
    EXPECT_EQ(summary.outcome, Outcome::caught);
    EXPECT_EQ(summary.ticks, 304);
    EXPECT_EQ(summary.chases, 1);
    EXPECT_EQ(summary.first_detection_tick, 1);
    EXPECT_EQ(summary.suspense_ticks, 150);
    EXPECT_EQ(summary.chase_ticks, 154);
    EXPECT_EQ(summary.closest_mm, 950);
    EXPECT_EQ(summary.end_x_mm, 17'000);
    EXPECT_EQ(summary.end_y_mm, 1000);
    // A player who never moved was not outrun.
    EXPECT_EQ(summary.catch_cause, CatchCause::walked_into_it);
    EXPECT_FALSE(summary.no_time_to_react);
}

TEST(Summary, FirstDetectionCountsHearingAndIsZeroWithoutAny) {
    EXPECT_EQ(shuffle_behind_a_wall({40, 300}).summary().first_detection_tick, 40);
    const RunSummary unnoticed = shuffle_behind_a_wall({}).summary();
    EXPECT_EQ(unnoticed.first_detection_tick, 0);
    EXPECT_EQ(unnoticed.suspense_ticks, 0);
    EXPECT_EQ(unnoticed.chase_ticks, 0);
    EXPECT_EQ(unnoticed.closest_mm, 2000);
}

TEST(Summary, ANearMissIsAnEscapeFromWithinItsRange) {
    EXPECT_EQ(shuffle_behind_a_wall({1}, "measure.near_miss=2.063").summary().near_misses, 1);
    EXPECT_EQ(shuffle_behind_a_wall({1}, "measure.near_miss=2.062").summary().near_misses, 0);
}

TEST(Summary, ACatchJustAfterTheStareLeavesNoTimeToReact) {
    const RunSummary summary = play_shift({"E@*"}, face_right).summary();
    EXPECT_EQ(summary.ticks, 74);
    EXPECT_EQ(summary.catch_cause, CatchCause::walked_into_it);
    EXPECT_TRUE(summary.no_time_to_react);
}

TEST(Summary, ADeadEndCornersThePlayerOnlyInAChase) {
    const Trace trace = play_shift({"E.@*"}, walk_to_the_item);
    EXPECT_EQ(trace.ticks_of(EventKind::cornered), Ticks{16});
    EXPECT_EQ(trace.summary().catch_cause, CatchCause::cornered);
    EXPECT_EQ(play_shift({"E.@*."}, walk_to_the_item).ticks_of(EventKind::cornered), Ticks{});
    EXPECT_EQ(
        play_shift(Scene{"E.@*"}.without_chases(), walk_to_the_item).ticks_of(EventKind::cornered),
        Ticks{});
}

TEST(TwoHunters, EachHasItsOwnChaseAndOnlyTheWatchedOneIsSlowed) {
    const Trace trace = play_shift({"E...@...E*"}, face_right);
    const auto lost = is_chase(1, 154, Outcome::caught, EndReason::caught);
    ASSERT_THAT(trace.record().chases, testing::ElementsAre(lost, lost));
    EXPECT_EQ(trace.record().chases[1].hunter, 2);
    // 94 ticks at 0.025 m, with an eye bonus that averages 0.02375.
    EXPECT_EQ(trace.record().chases[1].closest_mm, 5594);
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{154});
    EXPECT_EQ(trace.record().events.back().hunter, 1);
    EXPECT_EQ(trace.summary().chase_ticks, 154);
}

TEST(TwoHunters, TheSecondCatchesWhileTheFirstIsShutOut) {
    const Trace trace = play_shift({"E#E...@*"}, face_right);
    EXPECT_EQ(trace.ticks_of(EventKind::caught), Ticks{154});
    EXPECT_EQ(trace.record().events.back().hunter, 2);
    EXPECT_EQ(trace.ticks_in(HunterState::patrol), ticks_from(1, 154));
}

}  // namespace
}  // namespace aislelab
