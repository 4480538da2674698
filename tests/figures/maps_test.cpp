#include <fmt/format.h>

#include "simcore/figures/contour.h"
#include "simcore/figures/map_figure.h"
#include "simcore/results/run_list.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

constexpr std::string_view mapped_sweep = "--nights 4 --personas novice --runs 60 --retries 1";

std::vector<MapSquare> squares_of(const ResultsFile& file, const std::string& metric) {
    return file.figure({.metric = metric}).panels.at(0).map.squares;
}

TEST(Maps, CountWhatTheViewsSayInEverySquare) {
    const ResultsFile file(mapped_sweep);
    const StoredSweep sweep = load_sweep(file.database(), 1);
    const double size = sweep.spec.game.resolve(4, {}).world.square_size;
    const int width = sweep.spec.game.layout(4)->width;
    for (const auto& [metric, kind] : {std::pair("map", "kind = 'caught'"),
                                       {"map_chases", "kind = 'sting'"},
                                       {"map_sight", "kind = 'sight_lost' AND chase NOT NULL"}}) {
        const std::string rows = fmt::format(
            "(SELECT run_id, CAST(player_y_m / {0} AS INT) * {1} + CAST(player_x_m / {0} AS INT) "
            "AS at FROM detections "
            "JOIN runs USING (run_id) WHERE attempt = 1 AND {2})",
            size, width, kind);
        Lines drawn;
        const std::vector<MapSquare> squares = squares_of(file, metric);
        for (std::size_t at = 0; at < squares.size(); ++at) {
            if (squares[at].count > 0) {
                drawn.push_back(fmt::format("{}|{}", at, squares[at].count));
            }
        }
        EXPECT_EQ(drawn, file.lines("SELECT at, count(*) FROM " + rows + " GROUP BY 1 ORDER BY 1"))
            << metric;

        const int hottest = static_cast<int>(
            std::ranges::max_element(squares, {}, &MapSquare::count) - squares.begin());
        Lines listed;
        for (const std::int64_t id :
             runs_at_square(Selection(file.database(), sweep, {}), *find_map_metric(metric), 4,
                            {hottest % width, hottest / width})) {
            listed.push_back(std::to_string(id));
        }
        EXPECT_EQ(listed,
                  file.lines(fmt::format("SELECT DISTINCT run_id FROM {} WHERE at = {} ORDER BY 1",
                                         rows, hottest)));
    }
}

TEST(Maps, ARateIsTheCountOverTheTraffic) {
    const ResultsFile file(mapped_sweep);
    const std::vector<MapSquare> catches = squares_of(file, "map");
    const std::vector<MapSquare> traffic = squares_of(file, "map_traffic");
    const std::vector<MapSquare> rates = squares_of(file, "map_per_visit");
    EXPECT_GE(std::ranges::find(traffic, '@', &MapSquare::marker)->count, 60);
    EXPECT_GT(std::ranges::max(rates, {}, &MapSquare::count).count, 0);
    for (std::size_t at = 0; at < rates.size(); ++at) {
        EXPECT_GE(traffic[at].count, catches[at].count);
        EXPECT_TRUE(traffic[at].count == 0 || !traffic[at].closed);
        EXPECT_DOUBLE_EQ(rates[at].count,
                         traffic[at].count >= 8 ? catches[at].count / traffic[at].count : 0);
    }
}

TEST(Maps, SayWhatASweepLacks) {
    const ResultsFile file("--nights 4 --personas novice --runs 5 --events none");
    EXPECT_REFUSED(file.figure({.metric = "map_sight"}), "--events all");
    file.change("UPDATE sweeps SET core_version = '0'");
    EXPECT_REFUSED(file.figure({.metric = "map_traffic"}), "core version 0");
    EXPECT_TRUE(file.figure({.metric = "map"}).has_data());
}

TEST(RunList, APointOfAChartLeadsToItsOwnRuns) {
    const ResultsFile file(
        "--vary player.stamina=1,4 --nights 3,4 --personas novice,average --runs 12 --retries 1");
    for (const bool by_persona : {false, true}) {
        const Figure figure =
            file.figure({.x = "player.stamina", .lines_are_personas = by_persona});
        EXPECT_EQ(figure.panels.at(1).title, by_persona ? "Night 4" : "average");
        for (const Series& series : figure.panels[1].series) {
            for (const PlotPoint& point : series.points) {
                const std::vector<ListedRun> runs =
                    list_cell_runs(file.database(), 1,
                                   {point.origin.point, point.origin.night, point.origin.persona});
                ASSERT_EQ(runs.size(), 12);
                EXPECT_DOUBLE_EQ(static_cast<double>(std::ranges::count(runs, Outcome::escaped,
                                                                        &ListedRun::outcome)) /
                                     12,
                                 point.y.value);
                EXPECT_EQ(
                    file.number(fmt::format(
                        "SELECT value FROM runs JOIN points USING (point_id) WHERE run_id = {}",
                        runs[0].run_id)),
                    point.x);
            }
        }
    }
    EXPECT_EQ(list_cell_runs(file.database(), 1, {1, 4, "novice"}, "outrun").size(),
              file.number("SELECT count(*) FROM runs WHERE point_id = 1 AND night = 4 AND persona "
                          "= 'novice' AND attempt = 1 AND catch_cause = 'outrun'"));
}

std::vector<Series> heat_rows(const std::vector<std::vector<double>>& values) {
    std::vector<Series> rows;
    for (const std::vector<double>& row : values) {
        rows.emplace_back();
        for (const double value : row) {
            rows.back().points.push_back(
                {static_cast<double>(rows.back().points.size()), {value, 0, 0}});
        }
    }
    return rows;
}

TEST(Contour, RunsWhereTheValuesCrossTheLevel) {
    using Pieces = std::vector<std::pair<Place, Place>>;
    EXPECT_EQ(contour_at(heat_rows({{0, 1, 1}, {0, 0.5, 1}}), 0.25),
              (Pieces{{{0.25, 0}, {0.5, 1}}}));
    EXPECT_EQ(contour_at(heat_rows({{0, 1}, {0}}), 0.5), Pieces());
    // A saddle whose middle is above the level: the two low corners are cut off.
    EXPECT_EQ(contour_at(heat_rows({{0, 1}, {1, 0}}), 0.25),
              (Pieces{{{1, 0.75}, {0.75, 1}}, {{0, 0.25}, {0.25, 0}}}));
}

}  // namespace
}  // namespace aislelab
