#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/objective_edit.h"
#include "simcore/formats/game/sweep_options.h"
#include "simcore/replay/replay.h"
#include "tests/answers/model_lab.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {
namespace {

Estimate effect_of(const Answer& answer, const std::string& factor) {
    const AnswerTable& table = answer.table("effects");
    const std::vector<std::string> names = texts_in(table, "factor");
    const std::size_t row = std::ranges::find(names, factor) - names.begin();
    return {number_in(table, row, "effect"), number_in(table, row, "low"),
            number_in(table, row, "high")};
}

/// Night 3 loses 10 points to stamina, 20 to its plan, and 10 more where stamina and leash meet.
double planted_model(const Tuning& tuning, const Cell& /*cell*/) {
    const bool tired = tuning.player.stamina == 2;
    return 0.8 - (tired ? 0.1 : 0) - (tired && tuning.hunter.leash == 5 ? 0.1 : 0);
}

Answer planted_answer(const std::string& flags) {
    ModelLab lab(planted_model, 0);
    lab.of_plan = [](const Layout& plan) { return plan.name.starts_with('3') ? -0.2 : 0; };
    const Answer answer =
        why(question_of("why --personas average --set player.stamina=4,4,2,4,4,4 --set "
                        "hunter.leash=7,7,5,7,7,7 " +
                        flags),
            lab)
            .answer;
    EXPECT_EQ(lab.runs, lab.expected_runs);
    return answer;
}

TEST(Why, RecoversPlantedCausesAndSharesWhatTheyDoTogether) {
    const Answer answer = planted_answer("--nights 2,3 --runs 2000");
    for (const auto& [factor, truth] :
         {std::pair("layout", -0.2), std::pair("player.stamina", -0.15),
          std::pair("hunter.leash", -0.05), std::pair("total", -0.4)}) {
        const Estimate effect = effect_of(answer, factor);
        EXPECT_LE(effect.low, truth) << factor;
        EXPECT_GE(effect.high, truth) << factor;
        EXPECT_LT(effect.high - effect.low, 0.08) << factor;
    }
    EXPECT_EQ(effect_of(answer, "hunter.night_multiplier"), Estimate());
    const AnswerTable& table = answer.tables[0];
    double sum = 0;
    for (std::size_t row = 0; row + 1 < table.rows.size(); ++row) {
        sum += number_in(table, row, "effect");
    }
    EXPECT_NEAR(sum, number_in(table, table.rows.size() - 1, "effect"), 1e-12);
    EXPECT_EQ(texts_in(table, "factor").back(), "total");
    EXPECT_THAT(answer.findings[0], mentions("Night 3 is escaped", "less often", "the plan"));
}

TEST(Why, SaysThatAnIdleValueIsIdle) {
    const Answer answer =
        planted_answer("--nights 2,3 --runs 50 --set vision.angle=90,90,40,90,90,90");
    EXPECT_EQ(effect_of(answer, "vision.angle"), Estimate());
    EXPECT_THAT(answer.findings, testing::Contains(mentions("vision.angle is idle")));
}

TEST(Why, TakesTheNightsInTheOrderGiven) {
    EXPECT_NEAR(effect_of(planted_answer("--nights 3,2 --runs 500"), "total").value, 0.4, 0.1);
    EXPECT_REFUSED(planted_answer("--nights 1-3"), "name two nights");
    EXPECT_REFUSED(planted_answer("--runs 9"), "name two nights");
}

TEST(Why, NamesWhereAndToWhomRunsAreLostWithRunsThatReplay) {
    const ScratchFolder folder;
    folder.write("plan.txt",
                 "#########\n#@.....E#\n#.*...$.#\n#......X#\n#########\n\n[places]\n"
                 "area 1,1;7,3 name=hall\nhunter 7,1 name=Maud\n");
    // The hunter reaches the whole room at once on night 2, and on night 1 time runs out first.
    const Question question =
        question_of(fmt::format("why --nights 1,2 --runs 4 --personas average --layout {} --db {} "
                                "--set shift.items=1 --set shift.time_limit=0.2 --set "
                                "hunter.catch_radius=0,30,1,1,1,1",
                                (folder / "plan.txt").string(), (folder / "r.db").string()));
    const Answer answer = ask(question, {}).answer;
    EXPECT_EQ(number_in(answer.tables[0], answer.tables[0].rows.size() - 1, "timeouts"), -1);
    EXPECT_THAT(texts_in(answer.table("areas"), "area"), testing::ElementsAre("hall", "hall"));
    const AnswerTable& hunters = answer.table("hunters");
    EXPECT_THAT(texts_in(hunters, "hunter"), testing::ElementsAre("(timed out)", "Maud"));
    EXPECT_EQ(number_in(hunters, 1, "share"), 1);
    Replay replay(Database(folder / "r.db", Database::Access::read),
                  std::get<std::int64_t>(hunters.at(1, "run_id")));
    replay.play();
    EXPECT_EQ(replay.stored().cell.night, 2);
    EXPECT_EQ(replay.stored().played.record.summary.outcome, Outcome::caught);
}

TEST(Why, CanBeAskedOfAnyTwoLevelsOfEveryShippedGame) {
    for (const char* name :
         {"aisle7", "heist", "harbor-siege", "harbor-siege/before", "threadbare", "blank"}) {
        const int count = load_game(name).night_count();
        for (int night = 1; night <= count; ++night) {
            ModelLab lab([](const Tuning&, const Cell&) { return 0.5; }, 0);
            const std::string nights =
                count > 1 ? fmt::format(" --nights {},{}", night, night % count + 1) : "";
            why(question_of(
                    fmt::format("why --game {} --personas average --runs 2{}", name, nights)),
                lab);
            for (const SweepSpec& played : lab.played) {
                EXPECT_NO_THROW(check_plans_along_axes(played)) << name << nights;
            }
        }
    }
}

TEST(Why, MovesALevelsStepsAndTheirNumbersWithItsPlan) {
    ModelLab lab([](const Tuning&, const Cell&) { return 0.5; }, 0);
    const Answer answer =
        why(question_of(
                "why --game heist --nights 2,1 --personas average --runs 4 --set "
                "objective.steps.ledger.seconds=2,0,0 --set hunters.stockman.patrol_speed=2,1,1"),
            lab)
            .answer;
    EXPECT_THAT(texts_in(answer.table("effects"), "factor"),
                testing::ElementsAre("layout", "total"));
    const Game heist = load_game("heist");
    ASSERT_EQ(lab.played.size(), 3);
    EXPECT_EQ(objective_sentence(lab.played[1].game, 1), objective_sentence(heist, 2));
    EXPECT_EQ(objective_sentence(lab.played[2].game, 1), objective_sentence(heist, 1));
    EXPECT_EQ(lab.played[2].game_at(1).setting("objective.steps.ledger.seconds").on(1).value, 2);
}

}  // namespace
}  // namespace aislelab
