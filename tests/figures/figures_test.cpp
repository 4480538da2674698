#include <fmt/format.h>

#include "simcore/figures/summary.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

const std::vector<PlotPoint>& first_line(const Figure& figure) {
    return figure.panels.at(0).series.at(0).points;
}

std::vector<double> marks_on(const Figure& figure) {
    std::vector<double> places;
    std::ranges::transform(figure.panels.at(0).marks, std::back_inserter(places), &Mark::x);
    return places;
}

HeldTable summary_of(const ResultsFile& file, SummaryKind kind) {
    HeldTable table;
    write_summary(file.database(), {1}, kind, table);
    return table;
}

TEST(Figures, IncidenceKeepsTheOtherOutcomeInTheDenominator) {
    const ResultsFile file("--nights 2 --personas novice --runs 60 --retries 1");
    for (const auto& [metric, outcome] : {std::pair("night", "escaped"), {"caught", "caught"}}) {
        const Figure figure = file.figure({.x = "time", .metric = metric});
        const std::vector<PlotPoint>& corners = first_line(figure);
        // Each step has a corner at its foot and one at its top.
        for (std::size_t top = 0; top < corners.size(); top += 2) {
            EXPECT_DOUBLE_EQ(
                corners[top].y.value,
                file.number(fmt::format("SELECT avg(outcome = '{}' AND duration_s <= {} + 1e-9) "
                                        "FROM runs WHERE attempt = 1",
                                        outcome, corners[top].x)));
        }
    }
    const Figure undetected = file.figure({.x = "time", .metric = "first_detection"});
    EXPECT_EQ(first_line(undetected).at(0).y.value, 1);
    EXPECT_DOUBLE_EQ(first_line(undetected).at(2).x,
                     file.number("SELECT min(first_detection_s) FROM runs WHERE attempt = 1"));
}

TEST(Figures, CausesSumToTheCaughtShare) {
    const ResultsFile file("--nights 6 --personas novice --runs 60");
    const Figure figure = file.figure({.metric = "causes"});
    double total = 0;
    for (const Series& cause : figure.panels.at(0).series) {
        EXPECT_GT(cause.points.at(0).y.value, 0) << "a cause that never occurs: " << cause.label;
        total += cause.points.at(0).y.value;
    }
    EXPECT_GT(total, 0);
    EXPECT_NEAR(total, file.number("SELECT avg(outcome <> 'escaped') FROM runs"), 1e-12);
}

TEST(Figures, ASprintGainsWhatTheSpeedTableSays) {
    const std::array<std::array<double, 6>, 2> with_four_items{
        {{5.04, 5.34, 5.64, 5.95, 6.25, 6.55}, {5.80, 6.14, 6.49, 6.84, 7.19, 7.53}}};
    const Figure figure = ResultsFile("--personas novice --runs 1").figure({.metric = "sprint"});
    for (std::size_t eye_contact = 0; eye_contact < 2; ++eye_contact) {
        const Series& line = figure.panels.at(eye_contact).series.back();
        EXPECT_EQ(line.label, "4 items");
        for (std::size_t night = 0; night < 6; ++night) {
            // Four seconds at 6.3 m/s; the table is rounded to 0.005 m/s.
            EXPECT_NEAR(line.points.at(night).y.value,
                        4 * (6.3 - with_four_items[eye_contact][night]), 0.02);
        }
    }
}

TEST(Figures, AMechanicIsWorthTheRateWithItLessTheRateWithout) {
    const ResultsFile file(
        "--nights 1 --personas average --runs 30 --vary bot.can_sprint=true,false "
        "--vary bot.can_gaze=false,true");
    const auto rate = [&](int sprint, int gaze) {
        return file.number(fmt::format(
            R"(SELECT rate FROM results WHERE "bot.can_sprint" = {} AND "bot.can_gaze" = {})",
            sprint, gaze));
    };
    const std::vector<Series> lines = file.figure({.metric = "mechanics"}).panels.at(0).series;
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(lines[0].label, "Sprint");
    EXPECT_NEAR(lines[0].points.at(0).y.value, rate(1, 1) - rate(0, 1), 1e-12);
    EXPECT_NEAR(lines[1].points.at(0).y.value, rate(1, 1) - rate(1, 0), 1e-12);
}

TEST(Figures, TheAudienceIsTheWeightedMixOfItsPersonas) {
    const ResultsFile file("--nights 2 --personas audience --runs 20");
    const double mix = file.number(
        "SELECT sum(rate * CASE persona WHEN 'novice' THEN 0.3 WHEN 'average' THEN 0.5 ELSE 0.2 "
        "END) FROM escape_rates");
    const Series audience = file.figure({}).panels.at(0).series.back();
    EXPECT_EQ(audience.label, "audience");
    EXPECT_NEAR(audience.points.at(0).y.value, mix, 1e-12);
    EXPECT_NEAR(summary_of(file, SummaryKind::audience).number(0, "rate"), mix, 1e-12);
    EXPECT_EQ(file.figure({.personas = "novice,expert"}).panels.at(0).series.size(), 2);
}

TEST(Figures, MarkTheGamesCurrentValue) {
    const ResultsFile file(
        "--nights 1,6 --personas novice --runs 1 --vary hunter.chase_speed=4,5 "
        "--vary hunter.chase_range=9,10 --vary noise.walk+=1,2 --vary noise.cans*=2,3");
    EXPECT_EQ(marks_on(file.figure({.x = "hunter.chase_speed"})), std::vector{4.5});
    EXPECT_EQ(marks_on(file.figure({.x = "hunter.chase_range"})), (std::vector{8.0, 13.0}));
    EXPECT_EQ(marks_on(file.figure({.x = "noise.walk"})), std::vector{0.0});
    EXPECT_EQ(marks_on(file.figure({.x = "noise.cans"})), std::vector{1.0});
    EXPECT_EQ(file.figure({.x = "hunter.chase_speed"}).x.label, "Chase speed (m/s)");
}

TEST(Figures, AnAxisIsFoundAsItWasTypedOrAsItsColumn) {
    const ResultsFile file(
        "--nights 1 --personas novice --runs 1 --vary noise.walk+=1,2 "
        "--vary fixtures.TABLE.height=1,2 --vary personas.novice.bot.caution=1,2");
    EXPECT_TRUE(file.figure({.x = "noise.walk+=", .y = "fixtures.TABLE.height"}) ==
                file.figure({.x = "noise.walk", .y = "fixtures.table.height"}));
    EXPECT_TRUE(file.figure({.x = "personas.novice.bot.caution"}) ==
                file.figure({.x = "personas.novice.caution"}));
    EXPECT_REFUSED(file.figure({.x = "noise.walk*="}), "no sweep varies");
}

TEST(Figures, AGridIsHeldNearestTheGamesValueUnlessToldWhere) {
    const ResultsFile file(
        "--nights 1 --personas novice --runs 9 --seed 5 --vary hunter.chase_speed=9,2 "
        "--vary player.stamina=0,5");
    const auto expect_point = [&](const PlotPoint& drawn, int point) {
        EXPECT_EQ(
            drawn.y.value,
            file.number(fmt::format(
                "SELECT value FROM measures WHERE measure = 'duration' AND point_id = {}", point)));
    };
    ChartRequest request{.x = "hunter.chase_speed", .metric = "duration"};
    EXPECT_THAT(file.figure(request).subtitle, mentions("player.stamina = 5"));
    EXPECT_THAT(file.figure(request).footer, mentions("AISLE 7", "9 bots", "seed 5", "not human"));
    expect_point(first_line(file.figure(request)).at(0), 4);
    request.at = {"player.stamina=0"};
    expect_point(first_line(file.figure(request)).at(0), 3);
    request.at = {"player.stamina=1"};
    EXPECT_REFUSED(file.figure(request), "it has player.stamina=0,5");
    request.at = {};
    request.y = "player.stamina";
    expect_point(file.figure(request).panels.at(0).series.at(1).points.at(1), 2);
}

TEST(Figures, ASweepWithNoChasesSummarisesAndCharts) {
    const ResultsFile file(
        "--nights 1 --personas novice --runs 3 --set hunter.sight_range=0 "
        "--set noise.chase_range=0 --vary player.stamina=1:4:1");
    ASSERT_EQ(file.number("SELECT count(*) FROM chases"), 0);
    EXPECT_THAT(lines_of(summary_of(file, SummaryKind::rates)),
                testing::AllOf(testing::SizeIs(4),
                               testing::Each(testing::EndsWith("|0|0|NULL|NULL|NULL|0"))));
    const SweepSpec spec = load_sweep(file.database(), 1).spec;
    for (const std::string& x : x_choices(spec)) {
        for (const MetricChoice& metric : metric_choices(x, &spec)) {
            const Figure figure = file.figure({.x = x, .metric = metric.key});
            EXPECT_LT(figure.x.low, figure.x.high) << x << ' ' << metric.key;
            EXPECT_LT(figure.y.low, figure.y.high) << x << ' ' << metric.key;
        }
    }
    EXPECT_FALSE(file.figure({.x = "player.stamina", .metric = "chase"}).has_data());
    EXPECT_TRUE(file.figure({.x = "player.stamina"}).has_data());
}

}  // namespace
}  // namespace aislelab
