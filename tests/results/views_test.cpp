#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/results/export.h"
#include "simcore/results/measures.h"
#include "tests/support/pattern.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

using testing::ElementsAre;
using testing::IsSubsetOf;

/// Two blocks a cell, and retries, which no rate may count.
const ResultsFile& viewed_file() {
    static const ResultsFile file(
        "--vary hunter.chase_range+=0,2 --nights 1,6 --personas novice --runs 60 --retries 1");
    return file;
}

TEST(Views, HaveThePublicColumns) {
    const std::string rates =
        "sweep_id point_id night persona runs escaped caught timeouts rate low high chases "
        "chases_escaped chase_rate chase_low chase_high";
    const std::map<std::string, std::string> views{
        {"sweeps", "sweep_id name seed status created_at core_version spec_hash"},
        {"points", "sweep_id point_id parameter operator value"},
        {"point_parameters", "sweep_id point_id night parameter value source"},
        {"runs",
         "run_id sweep_id point_id night layout persona bot outcome duration_s items "
         "chases end_x_m end_y_m"},
        {"run_players", "run_id player outcome"},
        {"chases",
         "run_id chase hunter player start_s duration_s cause outcome end_reason "
         "start_distance_m closest_m stamina_start_s stamina_end_s"},
        {"detections",
         "run_id seq time_s hunter player kind source distance_m player_x_m "
         "player_y_m hunter_x_m hunter_y_m chase"},
        {"escape_rates", rates},
        {"results", rates + " hunter.chase_range+="}};
    for (const auto& [view, columns] : views) {
        HeldTable table;
        export_view(viewed_file().database(), view, {}, table);
        EXPECT_THAT(split(columns, ' '), IsSubsetOf(table.columns)) << view;
        EXPECT_FALSE(table.rows.empty()) << view;
    }
    EXPECT_EQ(viewed_file().number("PRAGMA user_version"), 3);
}

TEST(Views, ReadAsWords) {
    const auto words = [](const char* column, const char* view) {
        return viewed_file().lines(fmt::format("SELECT DISTINCT {} FROM {}", column, view));
    };
    EXPECT_THAT(words("status", "sweeps"), ElementsAre("complete"));
    EXPECT_THAT(words("outcome", "runs"), IsSubsetOf({"escaped", "caught", "timeout"}));
    EXPECT_THAT(words("outcome", "run_players"), IsSubsetOf({"escaped", "caught", "timeout"}));
    EXPECT_THAT(words("outcome", "chases"),
                IsSubsetOf({"escaped", "caught", "timeout", "resumed"}));
    EXPECT_THAT(words("cause", "chases"), IsSubsetOf({"sight", "noise"}));
    EXPECT_THAT(words("end_reason", "chases"),
                IsSubsetOf({"sight_broken", "never_seen", "left_store", "caught", "time_limit"}));
    EXPECT_THAT(words("kind", "detections"), testing::Each(has_pattern("^[a-z_]+$")));
    EXPECT_THAT(words("kind", "detections"), testing::IsSupersetOf({"sting", "caught", "heard"}));
}

TEST(Views, GiveTheValuesInEffectAtEachPoint) {
    EXPECT_THAT(viewed_file().lines("SELECT point_id, parameter, operator, value FROM points"),
                ElementsAre("1|hunter.chase_range|+=|0", "2|hunter.chase_range|+=|2"));
    EXPECT_THAT(
        viewed_file().lines(
            "SELECT night, value, source FROM point_parameters WHERE point_id = 2 AND "
            "parameter IN ('hunter.chase_range', 'hunter.leash') ORDER BY parameter, night"),
        ElementsAre("1|10|user", "6|15|user", "1|7|documented", "6|7|documented"));
    const ResultsFile baseline("--nights 1 --personas novice --runs 1");
    EXPECT_EQ(baseline.number("SELECT value FROM point_parameters WHERE parameter = 'noise.cans'"),
              22);
}

TEST(Views, EscapeRatesAreCountsOfFirstAttempts) {
    const Lines counted_by_hand = viewed_file().lines(R"(
        SELECT point_id, night, count(*), sum(outcome = 'escaped'), sum(outcome = 'caught'),
            sum(outcome = 'timeout'),
            sum((SELECT count(*) FROM chases c WHERE c.run_id = r.run_id AND c.outcome != 'resumed')),
            sum((SELECT count(*) FROM chases c WHERE c.run_id = r.run_id AND c.outcome = 'escaped'))
        FROM runs r WHERE attempt = 1 GROUP BY 1, 2 ORDER BY 1, 2)");
    ASSERT_EQ(counted_by_hand.size(), 4);
    EXPECT_EQ(
        viewed_file().lines("SELECT point_id, night, runs, escaped, caught, timeouts, chases, "
                            "chases_escaped FROM escape_rates ORDER BY 1, 2"),
        counted_by_hand);
    // Wilson's limits are the two roots of n (rate - p)^2 = z^2 p (1 - p).
    EXPECT_EQ(viewed_file().number(R"(
        SELECT count(*) FROM escape_rates WHERE low < high AND rate = escaped * 1.0 / runs
            AND abs(runs * (rate - low) * (rate - low) - 3.8414588207 * low * (1 - low)) < 1e-8
            AND abs(runs * (rate - high) * (rate - high) - 3.8414588207 * high * (1 - high)) < 1e-8
            AND chase_rate BETWEEN chase_low AND chase_high)"),
              4);
}

TEST(Views, EveryMeasureIsWhatSqlOverTheRowsGives) {
    const std::string chases = "FROM runs r JOIN chases c USING (run_id)";
    std::map<std::string, std::string> queries{
        {"night", "avg(outcome = 'escaped') FROM runs"},
        {"caught", "avg(outcome = 'caught') FROM runs"},
        {"timeout", "avg(outcome = 'timeout') FROM runs"},
        {"alarm", "avg(outcome = 'alarm') FROM runs"},
        {"players_out", "avg(p.outcome = 'escaped') FROM runs JOIN run_players p USING (run_id)"},
        {"detections", "avg(detections) FROM runs"},
        {"blind_detections", "total(blind_detections) / sum(detections) FROM runs"},
        {"warning_time", "total(warning_s * detections) / sum(detections) FROM runs"},
        {"misses", "avg(misses) FROM runs"},
        {"uncommunicated", "avg(uncommunicated) FROM runs"},
        {"detection_delay", "sum(delay_s) / sum(sightings) FROM runs"},
        {"sense_cost", "sum(sense_tests) / sum(duration_s) / 60 FROM runs"},
        {"duration", "avg(duration_s) FROM runs"},
        {"first_detection", "avg(first_detection_s) FROM runs"},
        {"suspense", "avg(suspense_s) FROM runs"},
        {"chase_share", "sum(chase_s) / sum(duration_s) FROM runs"},
        {"closest", "avg(closest_m) FROM runs"},
        {"near_misses", "avg(near_misses) FROM runs"},
        {"respawns", "avg(respawns) FROM runs"},
        {"no_time_to_react", "avg(iif(outcome = 'caught', no_time_to_react, NULL)) FROM runs"},
        {"chase", "avg(nullif(c.outcome, 'resumed') = 'escaped') " + chases},
        {"chases", "sum(c.outcome != 'resumed') / 60.0 " + chases},
        {"stamina_end", "avg(iif(c.outcome = 'resumed', NULL, stamina_end_s)) " + chases}};
    for (const std::string_view cause : std::span(catch_cause_names).subspan(1)) {
        queries[std::string(cause)] = fmt::format("avg(catch_cause IS '{}') FROM runs", cause);
    }
    for (const Measure& measure : measure_table()) {
        const std::string cell = "WHERE point_id = 2 AND night = 6";
        EXPECT_NEAR(viewed_file().number(fmt::format(
                        "SELECT value FROM measures {} AND measure = '{}'", cell, measure.key)),
                    viewed_file().number(fmt::format("SELECT {} {} AND attempt = 1",
                                                     queries.at(std::string(measure.key)), cell)),
                    1e-9)
            << measure.key;
    }
}

TEST(Export, ASweepFilterKeepsOnlyThatSweepsRows) {
    const std::string flags = "--nights 6 --personas novice --runs 5 --vary player.stamina=4";
    const ResultsFile file(flags);
    run_sweep(file.database(), sweep_of(flags), {});
    for (const std::string& view : public_views()) {
        HeldTable second;
        export_view(file.database(), view, 2, second);
        // The dictionary belongs to no sweep.
        EXPECT_EQ((view == "dictionary" ? 1 : 2) * second.rows.size(),
                  file.number("SELECT count(*) FROM " + view))
            << view;
    }
    EXPECT_EQ(file.number("SELECT count(DISTINCT spec_hash) FROM sweeps"), 1);
}

TEST(Export, AQueryThatFailsWhileItRunsIsTheUsersError) {
    HeldTable table;
    EXPECT_REFUSED(export_query(viewed_file().database(), "SELECT json(persona) FROM runs", table),
                   "malformed JSON");
}

}  // namespace
}  // namespace aislelab
