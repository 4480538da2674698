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
            different += std::ranges::any_of(compare_cells(first, tossed_outcomes(b, random), {}),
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
    EXPECT_EQ(report.decision[2].table.at(1),
              (std::vector<std::string>{"Chase speed", "4.5 m/s", "6 m/s"}));
    EXPECT_THAT(report.sections[0].lead,
                mentions("hunter.chase_speed from 4.5 to 6", "harder in 1"));
    EXPECT_EQ(report.sections[0].charts.at(0).figure, answer.figure);
    EXPECT_THAT(report.sections[0].table[1], testing::Contains("harder"));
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

double even_chance(const Tuning& /*tuning*/, const Cell& /*cell*/) {
    return 0.5;
}

TEST(Compare, DoesNotCallTimeoutsHarder) {
    ModelLab lab(even_chance, 0);
    lab.retouch = [](const Tuning& tuning, double luck, RunRecord& run) {
        if (tuning.player.stamina == 5 && luck < 0.25) {
            run.summary.outcome = Outcome::timeout;
        }
    };
    const Answer answer =
        compare(question_of("compare --with player.stamina=5 --nights 1 --personas average"), lab)
            .answer;
    EXPECT_EQ(number_in(answer.tables[0], 0, "timeouts_a"), 0);
    EXPECT_NEAR(number_in(answer.tables[0], 0, "timeouts_b"), 0.25, 0.04);
    EXPECT_THAT(texts_in(answer.tables[0], "note"), ElementsAre("from timeouts"));
    EXPECT_THAT(answer.findings[0], mentions("timed out more often in 1"));
    EXPECT_THAT(answer.findings, testing::Not(testing::Contains(mentions("harder"))));
    EXPECT_THAT(answer.figure.subtitle, mentions("timed out"));
    EXPECT_EQ(answer.figure.panels[0].series.at(0).label, "from timeouts");
}

TEST(Compare, JudgesAnyMeasureOnPairedBots) {
    ModelLab lab(even_chance, 0);
    // Lengths spread over 100 s, and b adds 3 s to each: only pairing shows that in 50 bots.
    lab.retouch = [](const Tuning& tuning, double luck, RunRecord& run) {
        run.summary.ticks = static_cast<int>(
            tuning.sim.tick_rate * (100 * luck + (tuning.player.stamina == 5 ? 2 + 2 * luck : 0)));
    };
    const std::string line =
        "compare --with player.stamina=5 --nights 1 --personas average --runs 50";
    const AnswerTable table =
        compare(question_of(line + " --metric duration"), lab).answer.tables[0];
    EXPECT_THAT(texts_in(table, "verdict"), ElementsAre("higher"));
    EXPECT_NEAR(number_in(table, 0, "low"), 3, 0.4);
    EXPECT_NEAR(number_in(table, 0, "high"), 3, 0.4);
    EXPECT_REFUSED(compare(question_of(line + " --metric durration"), lab),
                   "did you mean 'duration'");
    EXPECT_REFUSED(compare(question_of(line + " --metric chase"), lab), "add to this measure");
}

TEST(Compare, UntilDecidedStopsEachRowByItself) {
    ModelLab lab(
        [](const Tuning& tuning, const Cell& cell) {
            return tuning.player.stamina == 5 && cell.night == 1 ? 0.1 : 0.5;
        },
        0.1);
    const AnswerTable table =
        compare(
            question_of(
                "compare --with player.stamina=5 --nights 1,2 --personas average --until-decided"),
            lab)
            .answer.tables[0];
    EXPECT_THAT(texts_in(table, "verdict"), ElementsAre("harder", "same"));
    EXPECT_LE(number_in(table, 0, "pairs"), 200);
    EXPECT_GT(number_in(table, 1, "pairs"), 800);
    EXPECT_EQ(lab.runs, 2 * (number_in(table, 0, "pairs") + number_in(table, 1, "pairs")));
    // No bot is counted twice.
    EXPECT_EQ(lab.played.back().block(0).first_bot - 1, number_in(table, 1, "pairs") / 2);
}

/// The share of replicates whose first verdict, over six doubling looks, is `wrong`.
double wrong_at_some_look(int allowed_looks, double effect,
                          const std::function<bool(Change)>& wrong) {
    constexpr int replicates = 400;
    SweepSpec spec;
    spec.nights = {1};
    spec.personas = {"average"};
    spec.runs = 1;
    PlayedBlock block{{}, 60, std::vector<PlayedRun>(25)};
    Random random(5);
    int mistakes = 0;
    for (int replicate = 0; replicate < replicates; ++replicate) {
        std::array<Outcomes, 2> sides{{{spec, {}}, {spec, {}}}};
        Change verdict = Change::undecided;
        for (int look = 0; look < 6 && verdict == Change::undecided; ++look) {
            for (int i = 0; i < 2 << std::max(0, look - 1); ++i) {
                for (PlayedRun& run : block.runs) {
                    run.record.summary.outcome =
                        random.chance(0.5 + effect * (i % 2)) ? Outcome::escaped : Outcome::caught;
                }
                sides[i % 2].add(block);
            }
            verdict =
                compare_cells(sides[0], sides[1], {.margin = effect, .looks = allowed_looks})[0]
                    .verdict;
        }
        mistakes += wrong(verdict) ? 1 : 0;
    }
    return static_cast<double>(mistakes) / replicates;
}

TEST(Compare, RepeatedLooksKeepTheErrorRate) {
    const auto different = [](Change verdict) { return verdict <= Change::easier; };
    const double held = wrong_at_some_look(6, 0, different);
    const double naive = wrong_at_some_look(1, 0, different);
    const double same = wrong_at_some_look(6, 0.1, [](Change one) { return one == Change::same; });
    RecordProperty("held_naive_same", fmt::format("{} {} {}", held, naive, same));
    EXPECT_LE(held, 0.05);
    EXPECT_GT(naive, 0.05);
    EXPECT_LE(same, 0.05);
}

TEST(Compare, TakesAPointInsideASweep) {
    const ScratchFolder folder;
    for (const char* flags : {"", " --vary player.stamina=2,4 --vary hunter.leash=5,7"}) {
        run_sweep(Database(folder / "r.db", Database::Access::write),
                  sweep_of(std::string("--personas novice --runs 6 --nights 1") + flags), {});
    }
    const auto asked = [&](const std::string& flags) {
        return ask(question_of(fmt::format("compare --db {} --sweep-a 1 --sweep-b 2{}",
                                           (folder / "r.db").string(), flags)),
                   {})
            .answer;
    };
    const Answer answer = asked(" --at-b player.stamina=2 --at-b hunter.leash=7");
    EXPECT_THAT(answer.table("differences").rows,
                ElementsAre(std::vector<Field>{"player.stamina", "4", "2"}));
    EXPECT_EQ(answer.tables, asked(" --at-b 2").tables);
    const AnswerTable all = asked("").tables[0];
    EXPECT_EQ(all.at(1, "rate_b"), answer.tables[0].at(0, "rate_b"));
    // The last point is the game as it is.
    EXPECT_EQ(number_in(all, 3, "pairs"), 6);
    EXPECT_EQ(number_in(all, 3, "only_a") + number_in(all, 3, "only_b"), 0);
    EXPECT_REFUSED(asked(" --at-b player.stamina=2"), "2 points fit", "hunter.leash");
    EXPECT_REFUSED(asked(" --at-b player.stamina=3"), "0 points fit");
}

TEST(Compare, PlaysGamesHeldInMemory) {
    ModelLab lab(even_chance);
    Question question =
        question_of("compare --nights 1 --personas average --runs 10 --set hunter.leash=3");
    question.game = question.game_b = resolve_game({});
    question.game->assign({"player.stamina", Operator::set, {2}}, Source::user);
    EXPECT_THAT(compare(question, lab).answer.table("differences").rows,
                ElementsAre(std::vector<Field>{"player.stamina", "2", "4"}));
}

TEST(Compare, StopsWhenAsked) {
    const std::atomic<bool> stop = true;
    EXPECT_THROW(ask(question_of("compare --with player.stamina=5"), {1, &stop}), Interrupted);
}

TEST(Compare, CallsTheSidesByTheirNames) {
    const auto answer_to = [](const std::string& flags) {
        ModelLab lab([](const Tuning& tuning,
                        const Cell&) { return tuning.player.stamina == 5 ? 0.2 : 0.8; },
                     0);
        return compare(
                   question_of(
                       "compare --with player.stamina=5 --nights 1 --personas average --runs 100" +
                       flags),
                   lab)
            .answer;
    };
    const Answer named = answer_to(" --name-a Old --name-b New");
    EXPECT_EQ(named.findings[0], "Against 'Old', 'New' is harder in 1 of 1 case.");
    EXPECT_EQ(named.figure.title, "Is 'New' harder or easier than 'Old'?");
    EXPECT_EQ(named.figure.x.label, "Change in nights escaped, from 'Old' to 'New'");
    EXPECT_THAT(named.findings, testing::Contains("In the tables, a is 'Old' and b is 'New'."));
    EXPECT_EQ(answer_to("").figure.title,
              "Is the changed game harder or easier than the original?");
}

}  // namespace
}  // namespace aislelab
