#include "tests/app/program.h"

namespace aislelab {
namespace {

using AnswerCommands = Program;

TEST_F(AnswerCommands, CompareGivesItsColumnsAChartAndAReport) {
    EXPECT_THAT(output_of("compare --with hunter.chase_speed=9 --nights 1 --personas novice --runs "
                          "30 --format csv --db r.db --chart c.svg"),
                testing::AllOf(
                    testing::StartsWith("night,persona,rate_a,rate_b,difference,low,high,verdict"),
                    mentions(",harder,")));
    EXPECT_THAT(folder.read("c.svg"), mentions("Night 1, novice"));
    output_of("check --nights 6 --personas novice --runs 5 --db r.db");
    output_of("report r.db --out r.html");
    EXPECT_THAT(folder.read("r.html"),
                mentions("Is the changed game harder or easier", "Balance checks",
                         "aislelab compare --with hunter.chase_speed=9"));
}

TEST_F(AnswerCommands, CheckIsAGate) {
    const Finished finished =
        run("check --nights 2 --personas novice --set hunter.chase_speed=6 --junit j.xml");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, mentions("0 passed, 1 failed"));
    EXPECT_THAT(folder.read("j.xml"), mentions("failures=\"1\""));
}

TEST_F(AnswerCommands, SolveWritesTheNearestGameWhenATargetIsOutOfReach) {
    const Finished finished =
        run("solve --nights 5 --personas novice --runs 100 --target 0.99 --adjust "
            "player.panic_time=2:4 --out g.toml");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, mentions("Out of reach"));
    EXPECT_THAT(output_of("params --game g.toml"), mentions("player.panic_time"));
}

TEST_F(AnswerCommands, TheOtherMethodsRunWithBots) {
    EXPECT_THAT(
        output_of("sensitivity --nights 5 --personas novice --samples 16 --runs 2 --vary "
                  "player.stamina --format csv"),
        testing::StartsWith("parameter,first,first_low,first_high,total,total_low,total_high"));
    EXPECT_THAT(
        output_of("assumptions --nights 2,5 --personas novice --runs 2 --samples 4 --db r.db"),
        mentions("2 > 5", "were discarded"));
    EXPECT_THAT(output_of("calibrate synthetic --runs 10 --personas novice,average"),
                mentions("held out", "synthetic"));
}

TEST_F(AnswerCommands, BadInputIsRefusedBeforeAnythingIsWritten) {
    expect_refusal(2, "say what to compare with", "compare --db r.db");
    expect_refusal(2, "did you mean 'player.stamina'", "compare --with player.stamnia=3 --db r.db");
    expect_refusal(2, "ends in .png", "check --chart c.gif --db r.db");
    expect_refusal(2, "expected one of checks, parts", "check --table flips --db r.db");
    expect_refusal(3, "nowhere", "solve --adjust player.stamina --out nowhere/g.toml --db r.db");
    expect_refusal(3, "people.csv", "calibrate people.csv --db r.db");
}

}  // namespace
}  // namespace aislelab
