#include "simcore/figures/live_curve.h"

#include <gmock/gmock.h>

#include "simcore/figures/side_by_side.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/report/findings.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

std::vector<Estimate> estimates_in(const Series& series) {
    std::vector<Estimate> values;
    std::ranges::transform(series.points, std::back_inserter(values), &PlotPoint::y);
    return values;
}

TEST(LiveCurve, NarrowsToWhatASweepOfTheSameBotsStores) {
    const std::string flags = "--personas novice --runs 40";
    const Game baseline = load_game("aisle7");
    const Game tuned = sweep_of("--set hunter.chase_speed=3").game;
    std::vector<CurveEstimate> rounds;
    LiveCurve().play(baseline, tuned, {"novice"}, 40, {},
                     [&](CurveEstimate round) { rounds.push_back(std::move(round)); });
    ASSERT_EQ(rounds.size(), 4);
    EXPECT_EQ(rounds[0].bots, 2);
    EXPECT_FALSE(rounds[2].is_final);
    EXPECT_TRUE(rounds[3].is_final);

    const std::vector<Series>& lines = rounds[3].figure.panels.at(0).series;
    ASSERT_TRUE(lines.size() == 2 && lines[0].ghost && !lines[1].ghost);
    const ResultsFile before(flags);
    const ResultsFile after(flags + " --set hunter.chase_speed=3");
    EXPECT_EQ(estimates_in(lines[0]), estimates_in(before.figure({}).panels[0].series[0]));
    EXPECT_EQ(estimates_in(lines[1]), estimates_in(after.figure({}).panels[0].series[0]));
    const std::string mean = "SELECT avg(rate) FROM escape_rates";
    EXPECT_NEAR(rounds[3].changes.at(0).second.value, after.number(mean) - before.number(mean),
                1e-9);

    const std::string fate = "SELECT outcome FROM runs WHERE night = 4 ORDER BY bot";
    const Lines fates = before.lines(fate);
    EXPECT_EQ(first_turned_bot(baseline, tuned, 4, "novice", 40),
              std::ranges::mismatch(fates, after.lines(fate)).in1 - fates.begin() + 1);
}

TEST(LiveCurve, ReportsNothingOnceStopped) {
    const Game game = load_game("aisle7");
    std::atomic<bool> stop = false;
    int reports = 0;
    LiveCurve().play(game, game, {"novice"}, 1'000'000, {0, &stop},
                     [&](const CurveEstimate&) { stop = ++reports > 0; });
    EXPECT_EQ(reports, 1);
}

TEST(Portrait, NamesTheNightsThatAreClearlyOffTarget) {
    const ResultsFile file;
    SweepSpec spec = sweep_of(
        "--personas average --nights 1-3 --runs 50 --set hunter.chase_speed=0 --set "
        "hunter.stalk_speed=0");
    spec.game.targets = {{"average", {{0, 0.2}, {0, 1}, {0, 0.2}, {0, 1}, {0, 1}, {0, 1}}}};
    run_sweep(file.database(), spec, {});
    EXPECT_THAT(portrait_of(file.database(), load_sweep(file.database(), 1), "average").findings,
                testing::Contains("For the average bots, nights 1, 3 are easier than the target."));
}

TEST(SideBySide, JudgesEachVersionByItsOwnTargetsAndOnlyWhereThereIsNoDoubt) {
    // Every bot runs out of time, so ten of them put the rate between 0 and 28%.
    Game first = with_nights(sweep_of("--set shift.time_limit=1").game, {1, 2, 3});
    first.targets = {{"average", {{0, 0.5}, {0, 0.1}, {0.6, 1}}}};
    SideBySide result;
    play_side_by_side({{"first", std::make_shared<Game>(first)},
                       {"moved", std::make_shared<Game>(with_nights(first, {1, 3}))}},
                      "average", 10, {}, [&](SideBySide round) { result = std::move(round); });
    EXPECT_EQ(target_tally(result.versions.at(0)), "Targets: 1 met, 1 missed, 1 too close to call");
    EXPECT_EQ(target_tally(result.versions.at(1)), "Targets: 1 met, 1 missed");
    std::vector<std::tuple<double, double, int>> boxes;
    for (const TargetBand& band : result.figure.panels.at(0).targets) {
        boxes.emplace_back(band.x, band.high, band.colour);
    }
    EXPECT_THAT(boxes,
                testing::ElementsAre(std::tuple(1, 0.5, Series::neutral), std::tuple(2, 0.1, 0),
                                     std::tuple(2, 1, 1), std::tuple(3, 1, Series::neutral)));
}

}  // namespace
}  // namespace aislelab
