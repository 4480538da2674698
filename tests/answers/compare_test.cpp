#include "simcore/answers/answer_store.h"
#include "simcore/answers/comparison.h"
#include "simcore/base/random.h"
#include "simcore/base/text.h"
#include "simcore/replay/replay.h"
#include "simcore/report/report.h"
#include "tests/answers/model_lab.h"

namespace aislelab {
namespace {

using testing::ElementsAre;

TEST(Compare, GivesEachVerdictWhereItIsDue) {
    ModelLab lab(
        [](const Tuning& tuning, const Cell& cell) {
            constexpr std::array<double, 4> effects{-0.1, 0.1, 0, 0};
            return tuning.player.stamina == 5 ? 0.5 + effects[cell.night - 1] : 0.5;
        },
        0);
    const Answer answer =
        compare(question_of("compare --with player.stamina=5 --nights 1-3 --personas average"), lab)
            .answer;
    const AnswerTable& table = answer.table("verdicts");
    EXPECT_THAT(texts_in(table, "verdict"), ElementsAre("harder", "easier", "same"));
    EXPECT_NEAR(number_in(table, 0, "difference"), -0.1, 0.03);
    EXPECT_NEAR(number_in(table, 0, "rate_b") - number_in(table, 0, "rate_a"),
                number_in(table, 0, "difference"), 1e-12);
    EXPECT_THAT(answer.table("differences").rows,
                ElementsAre(std::vector<Field>{"player.stamina", "4", "5"}));
    EXPECT_EQ(answer.table("flips").rows.size(),
              number_in(table, 0, "only_a") + number_in(table, 1, "only_b"));
}

TEST(Compare, TooFewBotsAreUndecidedAndNotTheSame) {
    ModelLab lab([](const Tuning& /*tuning*/, const Cell& /*cell*/) { return 0.5; });
    const std::string line =
        "compare --with player.stamina=5 --nights 1 --personas average --runs 200";
    EXPECT_THAT(texts_in(compare(question_of(line), lab).answer.tables[0], "verdict"),
                ElementsAre("undecided"));
    EXPECT_THAT(
        texts_in(compare(question_of(line + " --margin 0.2"), lab).answer.tables[0], "verdict"),
        ElementsAre("same"));
}

Outcomes tossed_outcomes(const SweepSpec& spec, Random& random) {
    static PlayedBlock block{{}, 60, std::vector<PlayedRun>(400)};
    Outcomes outcomes(spec, {});
    for (block.block.cell = 0; block.block.cell < 3; ++block.block.cell) {
        const double rate = 0.2 + 0.3 * static_cast<double>(block.block.cell);
        for (PlayedRun& run : block.runs) {
            run.record.summary.outcome = random.chance(rate) ? Outcome::escaped : Outcome::caught;
        }
        outcomes.add(block);
    }
    return outcomes;
}

TEST(Compare, EqualTuningsAreSeldomCalledDifferentInAnyRow) {
    SweepSpec a;
    a.nights = {1, 2, 3};
    a.personas = {"average"};
    a.runs = 400;
    // Another seed is compared unpaired; the same one, with all luck redrawn, by McNemar's test.
    for (const std::int64_t seed : {2, 1}) {
        SweepSpec b = a;
        b.seed = seed;
        Random random(11);
        int different = 0;
        for (int replicate = 0; replicate < 2000; ++replicate) {
            const Outcomes first = tossed_outcomes(a, random);
            different += std::ranges::any_of(compare_cells(first, tossed_outcomes(b, random), 0.02),
                                             [](const ComparedCell& cell) {
                                                 return cell.verdict <= Change::easier;
                                             })
                             ? 1
                             : 0;
        }
        RecordProperty(seed == 1 ? "paired" : "unpaired", different);
        EXPECT_LE(different, 115);
        EXPECT_GE(different, 50);
    }
}

TEST(Compare, StoresItsRunsAndAnswerAndNamesFlipsThatReplay) {
    const ScratchFolder folder;
    const std::string line =
        "compare --with hunter.chase_speed=6 --nights 2 --personas novice --runs 60";
    const std::string db = " --db " + (folder / "r.db").string();
    const Answer answer = ask(question_of(line + db), {}).answer;
    EXPECT_EQ(answer.tables[0], ask(question_of(line), {1}).answer.tables[0]);
    EXPECT_THAT(texts_in(answer.tables[0], "verdict"), ElementsAre("harder"));
    EXPECT_EQ(ask(question_of("compare --sweep-a 1 --sweep-b 2" + db), {}).answer.tables,
              answer.tables);

    const Database database(folder / "r.db", Database::Access::read);
    EXPECT_EQ(load_answers(database).front(), answer);
    const AnswerTable& flips = answer.table("flips");
    for (const std::string side : {"a", "b"}) {
        Replay replay(database, std::get<std::int64_t>(flips.at(0, "run_" + side)));
        replay.play();
        EXPECT_EQ(replay.stored().played.bot, number_in(flips, 0, "bot"));
        EXPECT_EQ(replay.stored().played.record.summary.outcome == Outcome::escaped,
                  texts_in(flips, "escapes_in")[0] == side);
    }
    const Report report = build_report(database, load_sweeps(database));
    EXPECT_THAT(report.sections[0].bullets[0],
                mentions("hunter.chase_speed from 4.5 to 6", "harder in 1"));
    EXPECT_EQ(report.sections[1].figures, std::vector{answer.figure});
    EXPECT_EQ(report.sections[1].table[1].back(), "harder");
}

TEST(Compare, MatchesThePointsOfStoredSweeps) {
    const ScratchFolder folder;
    const auto store = [&](const char* file, const std::string& flags) {
        run_sweep(Database(folder / file, Database::Access::write),
                  sweep_of("--personas novice --runs 5 --name s " + flags), {});
    };
    store("old.db", "--nights 1,2 --vary player.stamina=2,4");
    store("new.db", "--nights 2,3 --vary player.stamina=4,6 --seed 2 --set hunter.leash=5");
    store("new.db", "--nights 4");
    const std::string line =
        fmt::format("compare --db {} --db-a {} --sweep-a s --sweep-b ",
                    (folder / "new.db").string(), (folder / "old.db").string());
    const Answer answer = ask(question_of(line + "1"), {}).answer;
    EXPECT_THAT(texts_in(answer.tables[0], "point"), ElementsAre("player.stamina=4"));
    EXPECT_THAT(texts_in(answer.table("differences"), "parameter"), ElementsAre("hunter.leash"));
    EXPECT_THAT(answer.findings.back(), mentions("not paired"));
    EXPECT_REFUSED(ask(question_of(line + "2"), {}), "no night and persona in common");
    EXPECT_REFUSED(ask(question_of(line + "1 --runs 5"), {}), "as they were played");

    EXPECT_THAT(answer.findings, testing::Not(testing::Contains(mentions("versions of the bots"))));
    query_lines(Database(folder / "old.db", Database::Access::write),
                "UPDATE sweeps SET core_version = '0'");
    const Answer across = ask(question_of(line + "1"), {}).answer;
    EXPECT_THAT(texts_in(across.table("differences"), "parameter"),
                ElementsAre("core_version", "hunter.leash"));
    EXPECT_THAT(across.findings, testing::Contains(mentions("versions of the bots")));
}

TEST(Compare, StopsWhenAsked) {
    const std::atomic<bool> stop = true;
    EXPECT_THROW(ask(question_of("compare --with player.stamina=5"), {1, &stop}), Interrupted);
}

}  // namespace
}  // namespace aislelab
