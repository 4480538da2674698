#include "simcore/sweep/bench.h"

#include <gmock/gmock.h>

#include "simcore/base/error.h"
#include "simcore/formats/game/playable.h"
#include "simcore/sweep/world_cache.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

TEST(Bench, PlaysTheSameTicksWhicheverWayACaseIsRun) {
    const std::vector<BenchCase> cases =
        bench_cases(bench_sweep(options_of("--runs 1 --nights 2 --personas average")), 2);
    ASSERT_EQ(cases.size(), 8);
    const std::int64_t ticks = time_case(cases.front()).ticks;
    EXPECT_GT(ticks, 0);
    for (const std::size_t same_runs : {1, 2, 3, 5}) {
        EXPECT_EQ(time_case(cases[same_runs]).ticks, ticks) << cases[same_runs].name;
    }
    EXPECT_EQ(cases[4].spec.runs, 10);
    EXPECT_EQ(cases[5].method, Method::plain);
}

TEST(Bench, TheLargeStoreHasTenTimesTheAreaAndStillHasTables) {
    const std::vector<BenchCase> cases = bench_cases(bench_sweep({}), 1);
    const Game& small = cases[cases.back().baseline].spec.game;
    const Game& large = cases.back().spec.game;
    EXPECT_NEAR(static_cast<double>(large.layout(6)->letters.size()) /
                    static_cast<double>(small.layout(6)->letters.size()),
                10, 0.05);
    for (const Game* game : {&small, &large}) {
        check_playable(*game, 1, RunKind::full);
        EXPECT_NE(WorldCache().world_for(*game, 1)->route_table(), nullptr);
    }
}

TEST(Bench, RoundsGiveTheMedianTimeAndTheFirstPeak) {
    const BenchTiming median = median_timing({{.seconds = 9, .peak_megabytes = 40},
                                              {.seconds = 1, .peak_megabytes = 260},
                                              {.seconds = 2, .peak_megabytes = 270}});
    EXPECT_EQ(median.seconds, 2);
    EXPECT_EQ(median.peak_megabytes, 40);
    EXPECT_EQ(median_timing({{.seconds = 3}, {.seconds = 1}}).seconds, 3);
}

TEST(Bench, ALaunchThatFailsIsAnErrorAndNotATime) {
    EXPECT_THROW(time_first_chart("/bin/false"), IoError);
    EXPECT_THROW(time_first_chart("/no/such/program"), IoError);
}

}  // namespace
}  // namespace aislelab
