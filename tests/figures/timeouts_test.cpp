#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/live_curve.h"
#include "simcore/figures/summary.h"
#include "simcore/report/findings.h"
#include "tests/answers/model_lab.h"
#include "tests/support/pattern.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

// With no reach the hunter catches nobody, and no shift is done in 5 s.
constexpr std::string_view hurried =
    "--nights 1,2 --personas average --runs 12 --set hunter.catch_radius=0 ";

struct KeptRows final : TableSink {
    AnswerTable table;

    void begin(const std::vector<std::string>& columns) override { table.columns = columns; }
    void add(const std::vector<Field>& row) override { table.rows.push_back(row); }
    void end() override {}
};

TEST(Timeouts, EveryChartAndFindingSaysSo) {
    const ResultsFile file;
    for (const char* flags :
         {"--set shift.time_limit=600,5,5,5,5,5", "--vary shift.time_limit=5,600"}) {
        const SweepSpec spec = sweep_of(fmt::format("{}{}", hurried, flags));
        const StoredSweep sweep =
            load_sweep(file.database(), run_sweep(file.database(), spec, {}).sweep_id);
        const std::string x = x_choices(spec).front();
        for (const MetricChoice& metric : metric_choices(x, &spec)) {
            if (metric.key == "sprint") {
                continue;  // From a formula, and not from runs.
            }
            const Figure figure =
                build_figure(file.database(), sweep, {.x = x, .metric = metric.key});
            EXPECT_THAT(figure.subtitle + figure.caption, mentions("100% of nights timed out"))
                << metric.key;
        }
        for (const std::string& finding : findings_of(file.database(), sweep)) {
            EXPECT_THAT(finding, has_pattern("timed out|timeouts"));
        }
    }
    const StoredSweep first = load_sweep(file.database(), 1);
    EXPECT_THAT(build_figure(file.database(), first, {.nights = "1"}).subtitle,
                testing::Not(mentions("timed out")));
}

TEST(Timeouts, EveryAnswerSaysSo) {
    for (const std::string line :
         {"check", "sensitivity --vary player.stamina --samples 16 --nights 1", "why --nights 1,2",
          "solve --nights 1 --adjust player.stamina", "calibrate synthetic",
          "assumptions --nights 1 --samples 2 --checks none"}) {
        ModelLab lab([](const Tuning& /*tuning*/, const Cell& /*cell*/) { return 0.5; });
        lab.retouch = [](const Tuning& /*tuning*/, double luck, RunRecord& run) {
            run.summary.outcome = luck < 0.3 ? Outcome::timeout : run.summary.outcome;
        };
        const Question question = question_of(line + " --runs 20");
        const std::map<std::string, Reply (*)(const Question&, Lab&)> methods{
            {"check", check}, {"sensitivity", sensitivity}, {"why", why},
            {"solve", solve}, {"calibrate", calibrate},     {"assumptions", assumptions}};
        const Answer answer = methods.at(question.method)(question, lab).answer;
        EXPECT_THAT(answer.findings[1], mentions("timed out")) << line;
        EXPECT_THAT(answer.figure.subtitle, mentions("timed out")) << line;
        EXPECT_THAT(answer.tables[0].columns, testing::Contains("timeouts")) << line;
    }
}

TEST(Timeouts, TheLiveCurveSaysSo) {
    const Game game = sweep_of(fmt::format("{}--set shift.time_limit=5", hurried)).game;
    std::string subtitle;
    LiveCurve().play(game, game, {"average"}, 2, {},
                     [&](const CurveEstimate& estimate) { subtitle = estimate.figure.subtitle; });
    EXPECT_THAT(subtitle, mentions("100% of nights timed out"));
}

TEST(Summary, AMeasureCountsOnlyTheRunsBehindIt) {
    const ResultsFile file;
    run_sweep(file.database(), sweep_of(fmt::format("{}--set shift.time_limit=5", hurried)), {});
    KeptRows measures;
    write_summary(file.database(), {1}, SummaryKind::measures, measures);
    const std::vector<std::string> keys = texts_in(measures.table, "measure");
    const auto runs_behind = [&](const char* key) {
        return number_in(measures.table, std::ranges::find(keys, key) - keys.begin(), "runs");
    };
    EXPECT_EQ(runs_behind("duration"), 12);
    EXPECT_EQ(runs_behind("no_time_to_react"), 0);

    KeptRows funnel;
    write_summary(file.database(), {1}, SummaryKind::funnel, funnel);
    EXPECT_EQ(number_in(funnel.table, 0, "timeout_share"), 1);
}

}  // namespace
}  // namespace aislelab
