#include "simcore/formats/game/sweep_file.h"
#include "simcore/replay/replay.h"
#include "simcore/results/pins.h"
#include "simcore/results/sweep_copy.h"
#include "simcore/stats/stopping.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

constexpr std::string_view precise_sweep =
    "--precision 0.08 --nights 1,5 --personas novice --vary hunter.chase_speed=4.5,9 --events "
    "chases";

const Lines& precise_rows() {
    static const Lines rows = stored_rows(ResultsFile(precise_sweep, 1).database());
    return rows;
}

TEST(Precision, EachCellEndsWithItsFirstPreciseBlockOnAnyThreads) {
    const ResultsFile file(precise_sweep, 5);
    EXPECT_EQ(stored_rows(file.database()), precise_rows());
    EXPECT_EQ(file.lines("SELECT status FROM sweeps"), Lines{"complete"});
    EXPECT_LE(file.number("SELECT max(high - low) FROM escape_rates"), 0.16);
    EXPECT_EQ(file.number("SELECT min(runs) FROM escape_rates"), 50);
    const double most = file.number("SELECT max(runs) FROM escape_rates");
    EXPECT_GE(most, 100);
    EXPECT_FALSE(
        is_precise(file.number(fmt::format("SELECT sum(outcome = 'escaped') FROM runs WHERE "
                                           "point_id = 1 AND night = 1 AND bot <= {}",
                                           most - 50)),
                   most - 50, 0.08));
}

TEST(Precision, ResumingGivesTheSameRows) {
    const ResultsFile file;
    std::atomic<bool> stop = false;
    EXPECT_FALSE(run_sweep(file.database(), sweep_of(precise_sweep), {1, &stop},
                           [&](const Progress& progress) { stop = progress.done >= 150; })
                     .complete());
    EXPECT_TRUE(finish_sweep(file.database(), load_sweep(file.database(), 1), {2}).complete());
    EXPECT_EQ(stored_rows(file.database()), precise_rows());
}

TEST(Precision, ShardsHoldWholeCellsAndMergeToTheSameRows) {
    const ScratchFolder folder;
    SweepSpec spec = sweep_of(precise_sweep);
    std::vector<Path> shards;
    std::size_t cells = 0;
    for (int index = 1; index <= 3; ++index) {
        spec.shard = {index, 3};
        const Database shard(shards.emplace_back(folder / std::to_string(index)),
                             Database::Access::write);
        EXPECT_TRUE(run_sweep(shard, spec, {}).complete());
        cells += query_lines(shard, "SELECT 1 FROM escape_rates").size();
    }
    EXPECT_EQ(cells, 4);
    merge_shards(folder / "all.db", shards);
    EXPECT_EQ(stored_rows(Database(folder / "all.db", Database::Access::read)), precise_rows());
}

TEST(Precision, RunsAreItsLimitButNotThoseOfASweepFile) {
    EXPECT_EQ(sweep_of("--precision 0.02").runs, 2450);
    EXPECT_EQ(sweep_of("--precision 0.02 --runs 300").runs, 300);
    SweepOptions options = options_of("--runs 300");
    options.override_with(options_of("--precision 0.02"));
    EXPECT_EQ(resolve_sweep(options).runs, 2450);
    EXPECT_REFUSED(sweep_of("--precision 2"), "0.001 to 0.5");
}

TEST(SweepCopy, APinFollowsItsRun) {
    const ResultsFile file("--nights 1 --personas novice --runs 2");
    run_sweep(file.database(), sweep_of("--nights 2 --personas novice --runs 2"), {});
    const std::string bytes("a\0b", 3);
    store_pin(file.database(), 1, "left behind");
    store_pin(file.database(), 1'000'000'002, bytes);
    const ScratchFolder folder;
    extract_sweeps(file.database(), {2}, folder / "part.db");
    const Database part(folder / "part.db", Database::Access::read);
    EXPECT_EQ(pinned_runs(part), std::vector<std::int64_t>{2});
    EXPECT_EQ(load_pin(part, 2), bytes);
}

TEST(SpreadSweep, IsStoredChartedAndReplayed) {
    for (const std::string design : {"latin", "sobol"}) {
        const std::string flags =
            "--design " + design +
            " --points 16 --runs 6 --nights 1 --personas novice --vary hunter.chase_speed=1:12 "
            "--vary shift.items=3:4 --vary hunter.backs_off";
        const ResultsFile file(flags);
        EXPECT_EQ(file.lines("SELECT parameter, count(DISTINCT value) FROM points GROUP BY 1"),
                  (Lines{"hunter.backs_off|2", "hunter.chase_speed|16", "shift.items|2"}));
        EXPECT_EQ(spec_hash(load_sweep(file.database(), 1).spec), spec_hash(sweep_of(flags)));
        Replay(file.database(), 90).play();
        const std::vector<PlotPoint> line =
            file.figure({.x = "hunter.chase_speed"}).panels[0].series[0].points;
        ASSERT_EQ(line.size(), 2);
        EXPECT_NEAR((line[0].y.value + line[1].y.value) / 2,
                    file.number("SELECT avg(rate) FROM escape_rates"), 0.06);
        EXPECT_GT(line[0].y.value, line[1].y.value + 0.3);
        EXPECT_REFUSED(file.figure({.metric = "map"}), "no grid");
    }
}

TEST(SpreadSweep, AListMayGiveEachNightAValueAndEachPointItsOwnBots) {
    const ResultsFile file(
        "--design list --runs 2 --nights 2 --personas novice --crowds 1,3 --vary "
        "hunter.chase_range=5,1/2/3/4/5/6 --vary hunter.leash=7,7");
    EXPECT_EQ(file.lines("SELECT value FROM point_parameters WHERE parameter = "
                         "'hunter.chase_range' ORDER BY point_id"),
              (Lines{"5", "2"}));
    EXPECT_EQ(file.lines("SELECT run_id, bot FROM runs"), (Lines{"1|1", "2|2", "3|5", "4|6"}));
    Replay(file.database(), 4).play();
    EXPECT_REFUSED(sweep_of("--design list --vary hunter.leash=5,6 --vary player.stamina=3"),
                   "one value for each point");
    EXPECT_REFUSED(sweep_of("--points 5 --vary hunter.leash=5,6"), "latin and sobol");
    EXPECT_REFUSED(sweep_of("--design sobol"), "needs a parameter");
}

}  // namespace
}  // namespace aislelab
