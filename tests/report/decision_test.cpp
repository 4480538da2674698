#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/report/report.h"
#include "simcore/results/run_store.h"
#include "tests/answers/model_lab.h"
#include "tests/support/pattern.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

/// Stores runs that no bot played, so that each night's rate is known. The last `timeouts` of each
/// cell's losses ran out of time.
StoredSweep store_rates(const Database& database, const SweepSpec& spec,
                        const std::vector<double>& rates, double timeouts = 0) {
    const std::int64_t id = add_sweep(database, spec);
    BlockWriter writer(database, id, spec);
    for (std::int64_t number = 0; number < spec.block_count(); ++number) {
        PlayedBlock played{spec.block(number), 60, {}};
        for (int i = 0; i < played.block.bots; ++i) {
            const double place = (i + 0.5) / played.block.bots;
            const Outcome loss = place > 1 - timeouts ? Outcome::timeout : Outcome::caught;
            played.runs.push_back({played.block.first_bot + i, 1, {}});
            played.runs.back().record.summary.ticks = 1;
            played.runs.back().record.summary.outcome =
                place < rates.at(played.block.cell) ? Outcome::escaped : loss;
        }
        writer.write(played);
    }
    set_status(database, id, SweepStatus::complete);
    return load_sweep(database, id);
}

SweepSpec three_nights(const std::string& flags = {}) {
    return sweep_of("--personas average --nights 1-3 --runs 300" + flags);
}

std::string decision_text(const Database& database, ReportOptions options = {}) {
    options.brief = true;
    const Report report = build_report(database, load_sweeps(database), options);
    EXPECT_THAT(report.sections, testing::IsEmpty());
    std::vector<std::string> parts{report.subtitle};
    for (const ReportSection& section : report.decision) {
        parts.insert(parts.end(), {section.heading, section.lead, join(section.paragraphs, "\n"),
                                   join(section.bullets, "\n")});
        for (const std::vector<std::string>& row : section.table) {
            parts.push_back(join(row, " | "));
        }
        for (const ReportChart& chart : section.charts) {
            parts.insert(parts.end(),
                         {chart.figure.title, chart.figure.subtitle, chart.figure.footer});
        }
    }
    const std::string text = join(parts, "\n");
    EXPECT_THAT(text, testing::Not(has_pattern("[a-z][._][a-z]|[{}]")));
    return text;
}

TEST(Decision, SaysYesNoOrThatItCannotTell) {
    // The targets of the average bots are 80-95%, 70-85% and 60-75%.
    for (const auto& [third, verdict] :
         {std::pair(0.68, "Yes: every target that was tested is met (3 of 18)"),
          std::pair(0.6, "We cannot tell yet: no target is clearly missed, but 1 of 3"),
          std::pair(
              0.3,
              "No: 1 of 3 targets is clearly missed.\nNight 3 is too hard for average bots")}) {
        const ResultsFile file;
        store_rates(file.database(), three_nights(), {0.88, 0.78, third});
        EXPECT_THAT(decision_text(file.database()),
                    mentions(verdict, "targets are assumed", "values are guesses",
                             "Nobody has checked", "at least 300 attempts"));
    }
}

TEST(Decision, SaysWhoseTheTargetsAre) {
    const ResultsFile file;
    SweepSpec spec = three_nights();
    spec.game.targets = {{"average", std::vector<Interval>(6, {0.2, 0.9})}};
    store_rates(file.database(), spec, {0.5, 0.5, 0.5});
    EXPECT_THAT(decision_text(file.database()), mentions("the team's own, from"));
    spec.game.targets.clear();
    store_rates(file.database(), spec, {0.5, 0.5, 0.5});
    EXPECT_THAT(decision_text(file.database()), mentions("nobody has set a target"));
}

TEST(Decision, PointsToAValueThatWasTriedAndIgnoresExperiments) {
    const ResultsFile file;
    store_rates(file.database(), three_nights(), {0.88, 0.78, 0.3});
    store_rates(
        file.database(),
        sweep_of("--personas average --nights 3 --runs 100 --vary hunter.chase_speed=3,4,4.5"),
        {0.72, 0.66, 0.3});
    store_rates(file.database(),
                sweep_of("--personas average --nights 1 --runs 10 --set player.stamina=1"), {0.1});
    EXPECT_THAT(decision_text(file.database()),
                mentions("The sharpest drop is at night 3", "30% of the time, against 78%",
                         "Start with night 3", "make it easier",
                         "With chase speed at 4 m/s (it is 4.5 m/s), they got through 66%"));
}

TEST(Decision, DoesNotSpeakOfValuesTriedWhenNoneWere) {
    const ResultsFile file;
    store_rates(file.database(), three_nights(), {0.88, 0.78, 0.95});
    EXPECT_THAT(decision_text(file.database()),
                mentions("make it harder", "No other values have been tried"));
}

TEST(Decision, CountsRespawnsAndNamesTheGreatestDanger) {
    const ResultsFile file;
    const SweepSpec spec = sweep_of("--game heist --personas average --nights 1 --runs 10");
    const std::int64_t id = add_sweep(file.database(), spec);
    PlayedBlock played{spec.block(0), 60, {}};
    for (int bot = 1; bot <= 10; ++bot) {
        RunRecord run;
        run.summary.ticks = 1;
        run.summary.respawns = 3;
        run.summary.outcome = bot <= 6 ? Outcome::escaped : Outcome::caught;
        if (bot > 6) {
            run.events.push_back({.hunter = 1, .kind = EventKind::caught});
        }
        played.runs.push_back({played.block.first_bot + bot - 1, 1, run});
    }
    BlockWriter(file.database(), id, spec).write(played);
    EXPECT_THAT(decision_text(file.database()),
                mentions("sent back 3.0 times", "the guard \"clerk\"", "in 40%"));
}

TEST(Decision, DoesNotCallTimeoutsHard) {
    const ResultsFile file;
    store_rates(file.database(), three_nights(), {0.6, 0.6, 0.6}, 0.3);
    const std::string text = decision_text(file.database());
    EXPECT_THAT(text, mentions("too often timed out", "30% of average bots timed out"));
    EXPECT_THAT(text, testing::Not(mentions("too hard")));
}

TEST(Decision, SaysWhatChangedBetweenTwoFiles) {
    const ResultsFile friday;
    const ResultsFile monday;
    const SweepInFile before{&friday.database(),
                             store_rates(friday.database(), three_nights(), {0.88, 0.78, 0.3})};
    store_rates(monday.database(), three_nights(" --set hunter.chase_range=8,9,7,11,12,13"),
                {0.88, 0.78, 0.68});
    EXPECT_THAT(decision_text(monday.database(), {.before = before}),
                mentions("What changed", "3 of 3 results inside their targets, against 2 before",
                         "68% of the time in place of 30%", "range, night 3 | 10 m | 7 m"));
}

TEST(Decision, ShowsTheChangeThatSolveProposes) {
    const ResultsFile file;
    ask(question_of(fmt::format(
            "solve --nights 1 --personas average --target 1 --runs 8 --adjust "
            "shift.time_limit=200:300 "
            "--set shift.time_limit=1 --set hunter.sight_range=0 --set hunter.patrol_speed=0 --set "
            "hunter.stalk_speed=0 --set hunter.chase_speed=0 --set hunter.catch_radius=0 --db {}",
            file.database().path().string())),
        {});
    EXPECT_THAT(decision_text(file.database()),
                mentions("The change proposed", "Time limit | 1 s | 2"));
}

TEST(Report, ShowsOnlyTheNewestOfManyLikeSweeps) {
    const ResultsFile file;
    for (int i = 1; i <= 12; ++i) {
        store_rates(
            file.database(),
            sweep_of(fmt::format(
                "--personas average --nights 1 --runs 2 --seed {} --vary player.stamina=2,4", i)),
            {0.5, 0.5});
    }
    const Report report = build_report(file.database(), load_sweeps(file.database()));
    EXPECT_THAT(report.sections.front().heading, mentions("sweep 12"));
    EXPECT_EQ(report.sections.size(), 4);
    EXPECT_THAT(report.sections.back().paragraphs.back(), mentions("11 other sweeps"));
}

TEST(Decision, IsNotDrawnFromTheSweepsOfAQuestionThatFailed) {
    const ResultsFile file;
    SweepSpec working = three_nights(" --seed 2");
    working.name = "why: losses";
    store_rates(file.database(), working, {0.1, 0.1, 0.1});
    EXPECT_THAT(decision_text(file.database()),
                mentions("the bots have not played the game as it is"));
    const StoredSweep own = store_rates(file.database(), three_nights(), {0.88, 0.78, 0.68});
    set_status(file.database(), own.info.id, SweepStatus::interrupted);
    EXPECT_THAT(decision_text(file.database()), mentions("Yes: every target"));
    for (const ReportSection& section :
         build_report(file.database(), load_sweeps(file.database())).sections) {
        EXPECT_THAT(section.heading, testing::Not(mentions("why")));
    }
}

}  // namespace
}  // namespace aislelab
