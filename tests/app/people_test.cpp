// Playtests in a results file, paths, and tidying sweeps, through the commands.
#include "simcore/figures/people.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/text.h"
#include "tests/app/program.h"
#include "tests/support/tools.h"

namespace aislelab {
namespace {

using testing::ElementsAre;

class StoredThings : public Program {
protected:
    [[nodiscard]] Database results() const { return {folder / "r.db", Database::Access::read}; }
    [[nodiscard]] Lines ask(const std::string& sql) const { return query_lines(results(), sql); }

    [[nodiscard]] Figure chart(const std::string& metric) const {
        return build_figure(results(), load_sweep(results(), 1), {.x = "night", .metric = metric});
    }

    [[nodiscard]] std::string verdict() const {
        return check_against_people(results(), load_sweep(results(), 1)).sentence;
    }
};

TEST_F(StoredThings, TelemetryGoesInUnderItsOwnNamesAndShowsOnTheCharts) {
    store_sweep();
    folder.write("log.csv",
                 "session;Map;end;duration_ms;px;py;build\n"
                 "a'1;level_1;killed;61500;300;500;7\n"
                 "a'1;level_1;victory;80000;;;7\n"
                 "b;6-hypermarket;victory;9000;100,5;100;7\n");
    const Finished added = run(
        "playtest add r.db log.csv --column player=session --column night=map --column outcome=end "
        "--column end_x_m=px --column end_y_m=py --units-per-metre 100 --outcome killed=caught "
        "--outcome victory=escaped");
    EXPECT_THAT(added.err, mentions("3 attempts", "2 first attempts", "not read: build"));
    EXPECT_THAT(ask("SELECT playtest, player, night, attempt, outcome, duration_s, end_x_m, "
                    "end_y_m FROM playtests"),
                ElementsAre("log|a'1|1|1|caught|61.5|3|5", "log|a'1|1|2|escaped|80|NULL|NULL",
                            "log|b|6|1|escaped|9|1.005|1"));
    const Series people = chart("night").panels.at(0).series.back();
    ASSERT_TRUE(people.of_people);
    ASSERT_EQ(people.points.size(), 2);
    EXPECT_EQ(people.points[0].y, wilson(0, 1));
    EXPECT_EQ(people.points[1].y, wilson(1, 1));
    EXPECT_THAT(chart("map").panels.at(0).map.people, ElementsAre(Place{1.5, 2.5}));
    EXPECT_THAT(verdict(), mentions("only 2 first attempts", "too few"));

    // Bots on another plan are not set beside them.
    output_of("sweep --db r.db --nights 1 --runs 1 --layout 2-long-aisles");
    EXPECT_FALSE(
        build_figure(results(), load_sweep(results(), 2), {}).panels.at(0).series.back().of_people);
}

TEST_F(StoredThings, APlaytestGoesInWholeOrNotAtAll) {
    store_sweep();
    folder.write("bad.csv", "night,outcome,x,y\n1,caught,1,1\n9,caught\n1,maybe\n1,caught,999,1\n");
    for (const char* fault : {"bad.csv:3: there is no night 9", "bad.csv:4: 'maybe'",
                              "bad.csv:5: 999, 1 m is off the plan"}) {
        expect_refusal(2, fault, "playtest add r.db bad.csv");
    }
    expect_refusal(2, "no column 'who'", "playtest add r.db bad.csv --column player=who");
    folder.write("good.csv", "night,attempts,escapes\n1,40,30\n");
    output_of("playtest add r.db good.csv");
    expect_refusal(2, "has a playtest 'good' already", "playtest add r.db good.csv");
    output_of("playtest add r.db good.csv --replace");
    EXPECT_THAT(ask("SELECT outcome, count(*) FROM playtests GROUP BY 1"),
                ElementsAre("escaped|30", "lost|10"));
    output_of("playtest remove r.db good --yes");
    EXPECT_EQ(ask("SELECT count(*) FROM playtests"), Lines{"0"});
}

TEST_F(StoredThings, CalibrateAndTheVerdictUseStoredPeople) {
    // With a second to play in, no bot escapes.
    output_of("sweep --db r.db --nights 1,2 --personas novice --runs 100 --set shift.time_limit=1");
    EXPECT_EQ(verdict(), "Nobody has checked these bots against people.");
    expect_refusal(2, "holds no playtest", "calibrate r.db");
    output_of("playtest add r.db synthetic");
    EXPECT_THAT(verdict(), mentions("Nobody has checked", "synthetic"));
    folder.write("real.csv", "night,attempts,escapes\n1,100,20\n2,100,60\n");
    output_of("playtest add r.db real.csv");
    EXPECT_THAT(verdict(), mentions("200 first attempts", "40 points out", "night 2",
                                    "60% of people escape and 0% of bots"));
    const std::string options = " --personas novice,expert --runs 3 --table nights --format csv";
    const std::string from_file = output_of("calibrate real.csv" + options);
    EXPECT_EQ(output_of("calibrate r.db" + options), from_file);
    EXPECT_EQ(output_of("calibrate --db r.db" + options), from_file);
}

TEST_F(StoredThings, NightsPlayedInTheWindowAreNumberedAsTheyAreKept) {
    const Game game = sweep_of("--runs 1").game;
    for (const Outcome outcome : {Outcome::caught, Outcome::escaped}) {
        keep_played_night(Database(folder / "r.db", Database::Access::write), game, 3, "me",
                          {.outcome = outcome, .ticks = 90, .end_x_mm = 2500});
    }
    EXPECT_THAT(ask("SELECT playtest, night, attempt, outcome, duration_s, end_x_m FROM playtests"),
                ElementsAre("window|3|1|caught|1.5|2.5", "window|3|2|escaped|1.5|2.5"));
}

TEST_F(StoredThings, PathsEndWhereTheirRunsDid) {
    store_sweep({"--retries", "1", "--set", "shift.time_limit=20"});
    const Lines rows = split(
        trim(output_of("export r.db paths --every 2 --runs-where", {"bot < 3 -- some"})), '\n');
    EXPECT_EQ(rows.at(0), "run_id,time_s,actor,x_m,y_m");
    std::map<std::int64_t, Lines> of_player;
    for (const std::string& row : std::span(rows).subspan(1)) {
        if (split(row, ',').at(2) == "player") {
            of_player[std::stoll(row)].push_back(replace_all(row, ",", "|"));
        }
    }
    Lines ends;
    for (const auto& [run_id, path] : of_player) {
        EXPECT_THAT(path.at(0), testing::StartsWith(fmt::format("{}|0|", run_id)));
        for (std::size_t i = 0; i + 1 < path.size(); ++i) {
            EXPECT_EQ(split(path[i], '|').at(1), std::to_string(2 * i));
        }
        ends.push_back(path.back());
    }
    EXPECT_EQ(ends, ask("SELECT run_id, duration_s, 'player', end_x_m, end_y_m FROM runs WHERE bot "
                        "< 3 ORDER BY 1"));
    expect_refusal(2, "no such column: nihgt", "export r.db paths --runs-where nihgt=1");
    expect_refusal(2, "the query is refused", "export r.db paths --runs-where",
                   {"1); DELETE FROM sweeps WHERE (1"});
    expect_refusal(2, "--every 0", "export r.db paths --every 0");
}

TEST_F(StoredThings, TheHuntersChartAndTheWorkbookAgreeWithTheViews) {
    output_of("sweep --db r.db --nights 6 --personas novice --runs 10");
    const Figure figure = chart("hunters");
    EXPECT_EQ(Lines{exact_text(figure.panels.at(0).series.at(1).points.at(0).y.value)},
              ask("SELECT 1.0 * caught / runs FROM results"));
    expect_refusal(2, "named areas", "chart r.db --metric areas --out c.png");

    SKIP_WITHOUT_XLSX();
    output_of("export r.db --workbook --out w.xlsx");
    QProcess unzip;
    start(unzip, {"-E", "tar", "xf", "w.xlsx"}, CMAKE_PROGRAM);
    ASSERT_EQ(finish(unzip).status, 0);
    EXPECT_THAT(folder.read("xl/workbook.xml"),
                mentions("\"results\"", "\"measures\"", "\"hunter_rates\"", "\"dictionary\""));
    EXPECT_THAT(folder.read("xl/worksheets/sheet1.xml"), mentions("<t>novice</t>"));
}

TEST_F(StoredThings, SweepsAreNamedAnnotatedAndDeletedOnlyWhenMeant) {
    store_sweep({"--name", "scratch"});
    store_sweep({"--name", "scratch"});
    expect_refusal(2, "sweeps 1, 2 are all called", "sweeps delete r.db scratch --yes");
    output_of("sweeps name r.db 1 keeper");
    output_of("sweeps annotate r.db keeper", {"Shown on Friday"});
    expect_refusal(2, "--yes to delete sweep 2 (scratch), with 12 runs",
                   "sweeps delete r.db scratch");
    output_of("sweeps delete r.db scratch --yes");
    EXPECT_THAT(
        output_of("sweeps list r.db --format csv"),
        testing::MatchesRegex("sweep_id,[^\n]*\n1,keeper,complete,[^\n]*,Shown on Friday\n"));
}

}  // namespace
}  // namespace aislelab
