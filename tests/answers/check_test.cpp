#include "simcore/answers/check_file.h"
#include "tests/answers/model_lab.h"

namespace aislelab {
namespace {

using testing::ElementsAre;

Reply checked(const std::string& toml, const std::string& flags = "") {
    const ScratchFolder folder;
    folder.write("rules.toml", toml);
    ModelLab lab([](const Tuning& /*tuning*/, const Cell& cell) {
        constexpr std::array<double, 6> curve{0.9, 0.78, 0.4, 0.4, 0.2, 0.3};
        return cell.persona == "expert" ? 1 : curve[cell.night - 1];
    });
    return check(question_of("check " + (folder / "rules.toml").string() + flags), lab);
}

std::string verdict_of(const std::string& keys, const std::string& flags = "") {
    return texts_in(checked("check = [{name = 'x', " + keys + "}]", flags).answer.tables[0],
                    "verdict")[0];
}

TEST(Check, EachRuleCanPassFailOrBeUndecided) {
    const std::vector<std::array<std::string, 4>> rules{
        {"rule = 'band', nights = 3, ", "low = 0.3, high = 0.5", "low = 0.5",
         "low = 0.39, high = 0.41"},
        {"rule = 'ceiling', nights = '3-6', ", "high = 0.5", "high = 0.3", "high = 0.4"},
        {"rule = 'ceiling', metric = 'caught', nights = 1, ", "high = 0.2", "high = 0.05",
         "high = 0.1"},
        {"rule = 'harder', nights = ", "[1, 2, 3, 5]", "'4-6'", "'2-4'"},
        {"rule = 'drop', most = ", "0.45", "0.3", "0.38"},
        {"rule = 'targets', nights = ", "'1-2'", "3", "6"}};
    for (const auto& [rule, passing, failing, borderline] : rules) {
        const std::string keys = "personas = 'average', " + rule;
        EXPECT_EQ(verdict_of(keys + passing), "pass") << rule;
        EXPECT_EQ(verdict_of(keys + failing), "fail") << rule;
        EXPECT_EQ(verdict_of(keys + borderline), "undecided") << rule;
    }
}

TEST(Check, ChoosingNightsMakesNoNewNeighbours) {
    EXPECT_EQ(verdict_of("rule = 'drop', most = 0.2, personas = 'average'", " --nights 1,2,5"),
              "pass");
}

TEST(Check, TheAudienceIsOneWeightedPlayer) {
    const std::string keys = "rule = 'band', nights = 5, low = 0.3, high = 0.42, personas = ";
    EXPECT_EQ(verdict_of(keys + "'audience'"), "pass");
    EXPECT_EQ(verdict_of(keys + "['novice', 'average', 'expert']"), "fail");
    EXPECT_EQ(verdict_of("rule = 'band', metric = 'chase', low = 0.5"), "undecided");
}

TEST(Check, TheSprintClaimsHoldAsShippedAndBreakWithTheTuning) {
    const auto claims = [](const std::string& flags) {
        ModelLab lab([](const Tuning& /*tuning*/, const Cell& /*cell*/) { return 0.5; });
        const AnswerTable table =
            check(question_of("check --runs 5" + flags), lab).answer.tables[0];
        std::vector<std::string> verdicts = texts_in(table, "verdict");
        verdicts.resize(std::ranges::count(texts_in(table, "kind"), "constraint"));
        return verdicts;
    };
    EXPECT_THAT(claims(""), ElementsAre("pass", "pass", "pass"));
    EXPECT_THAT(claims(" --set gaze.bonus_max=0.3"), ElementsAre("fail", "pass", "pass"));
    EXPECT_THAT(claims(" --set hunter.item_bonus=0.01"), ElementsAre("pass", "fail", "fail"));
}

TEST(Check, AGameInheritsTheChecksOfItsBase) {
    const ScratchFolder folder;
    folder.write("mine.toml", "base = 'aisle7'");
    const Question question = question_of("check --game " + (folder / "mine.toml").string());
    EXPECT_EQ(read_checks(question, {}).constraints.size(), 3);
    EXPECT_EQ(read_checks(question, Given{"balance", {}}).checks.size(), 7);
}

TEST(Check, OnlyStrictFailsTheUndecidedAndJunitSaysSo) {
    const std::string toml =
        "check = [{name = '<a> & \"b\"', rule = 'harder', nights = '3-4', personas = 'average'}]";
    const Reply lenient = checked(toml);
    EXPECT_TRUE(lenient.answer.met);
    EXPECT_THAT(lenient.junit_xml, mentions("failures=\"0\"", "skipped=\"1\"",
                                            "<skipped message=", "&lt;a", "&amp; &quot;b&quot;"));
    const Reply strict = checked(toml, " --strict");
    EXPECT_FALSE(strict.answer.met);
    EXPECT_THAT(strict.junit_xml,
                mentions("failures=\"1\"",
                         "<failure message=\"undecided: average, drop from night 3 to 4"));
}

TEST(Check, RefusesARuleThatCouldNotFail) {
    EXPECT_REFUSED(verdict_of("rule = 'band'"), "rules.toml:1", "needs low, high or both");
    EXPECT_REFUSED(verdict_of("rule = 'band', hihg = 0.5"), "did you mean 'high'");
    EXPECT_REFUSED(verdict_of("rule = 'ceiling', high = 50"), "from 0 to 1");
    EXPECT_REFUSED(verdict_of("rule = 'harder', nights = 2"), "two or more");
    EXPECT_REFUSED(verdict_of("rule = 'harder', low = 0.1"), "low");
    EXPECT_REFUSED(verdict_of("rule = 'targets', personas = 'looper'"),
                   "no target bands for looper");
    EXPECT_REFUSED(verdict_of("rule = 'band', low = 0.1, nights = 1", " --nights 2"),
                   "no check is about");
    EXPECT_REFUSED(checked(""), "no [[check]]");
}

TEST(Check, RefusesAListThatItWouldMisread) {
    EXPECT_REFUSED(verdict_of("rule = 'harder', nights = [3, 1]"), "nights", "rising order");
    EXPECT_REFUSED(verdict_of("rule = 'harder', nights = [[1], [2]]"), "nights", "plain list");
    EXPECT_REFUSED(verdict_of("rule = 'harder', personas = []"), "personas", "one or more");
}

}  // namespace
}  // namespace aislelab
