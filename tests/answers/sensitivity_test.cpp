#include "tests/answers/model_lab.h"

namespace aislelab {
namespace {

using testing::ElementsAre;

TEST(Sensitivity, RanksTrueEffectsAndNotNoise) {
    // Variances of 0.6^2 / 12 and 0.2^2 / 4: shares of 0.75 and 0.25.
    ModelLab lab(
        [](const Tuning& tuning, const Cell& /*cell*/) {
            return 0.1 + 0.1 * (tuning.player.stamina - 2) + (tuning.hunter.backs_off ? 0.2 : 0);
        },
        0.5);
    const AnswerTable table =
        sensitivity(question_of("sensitivity --nights 3 --personas average --runs 40 --vary "
                                "hunter.leash=4:10 --vary hunter.backs_off --vary player.stamina"),
                    lab)
            .answer.tables[0];
    EXPECT_THAT(texts_in(table, "parameter"),
                ElementsAre("player.stamina", "hunter.backs_off", "hunter.leash"));
    EXPECT_THAT(texts_in(table, "verdict"),
                ElementsAre("matters", "matters", "no detectable effect"));
    for (const auto& [row, truth] : {std::pair(0, 0.75), std::pair(1, 0.25), std::pair(2, 0.0)}) {
        for (const std::string index : {"first", "total"}) {
            EXPECT_LE(number_in(table, row, index + "_low"), truth);
            EXPECT_GE(number_in(table, row, index + "_high"), truth);
            EXPECT_NEAR(number_in(table, row, index), truth, 0.1);
        }
    }
    EXPECT_EQ(lab.runs, lab.expected_runs);
}

TEST(Sensitivity, FindsNothingInPureNoise) {
    ModelLab lab([](const Tuning& /*tuning*/, const Cell& /*cell*/) { return 0.5; }, 1);
    for (int seed = 1; seed <= 5; ++seed) {
        const Answer answer =
            sensitivity(
                question_of(fmt::format("sensitivity --nights 3 --personas average --samples 64 "
                                        "--vary hunter.leash=4:10 --vary player.stamina --seed {}",
                                        seed)),
                lab)
                .answer;
        EXPECT_THAT(texts_in(answer.tables[0], "verdict"), testing::Each("no detectable effect"));
    }
}

TEST(Sensitivity, StoredRunsGiveTheSameAnswer) {
    const ScratchFolder folder;
    const std::string line =
        "sensitivity --nights 2 --personas novice --samples 16 --runs 3 --vary "
        "hunter.chase_speed=2:8";
    EXPECT_EQ(ask(question_of(line), {}).answer.tables,
              ask(question_of(line + " --db " + (folder / "r.db").string()), {}).answer.tables);
}

TEST(Sensitivity, RefusesRangesThatSayNothing) {
    const auto asked = [](const std::string& flags) {
        return ask(question_of("sensitivity " + flags), {});
    };
    EXPECT_REFUSED(asked("--vary player.stamina=2:8:1"), "no step");
    EXPECT_REFUSED(asked("--vary player.stamina=4:4"), "end above its start");
    EXPECT_REFUSED(asked("--vary player.stamina=-1:4"), "outside the limits");
    EXPECT_REFUSED(asked("--vary hunter.chase_speed"), "no assumed range");
    EXPECT_REFUSED(asked("--vary hunter.backs_off=true"), "two or more");
    EXPECT_REFUSED(asked("--vary player.stamina --vary player.stamina*=1:2"), "already moves");
    EXPECT_REFUSED(asked("--vary player.stamina --runs 1"), "fewer than 2");
}

}  // namespace
}  // namespace aislelab
