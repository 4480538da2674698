#include "simcore/answers/playtest.h"
#include "simcore/base/random.h"
#include "tests/answers/model_lab.h"

namespace aislelab {
namespace {

double skill_model(const Tuning& /*tuning*/, const Cell& cell) {
    static const std::map<std::string, std::array<double, 6>> rates{
        {"novice", {0.59, 0.58, 0.19, 0.07, 0.03, 0.11}},
        {"average", {0.89, 0.85, 0.52, 0.32, 0.21, 0.28}},
        {"expert", {0.99, 0.99, 0.94, 0.91, 0.75, 0.73}}};
    return rates.at(cell.persona)[cell.night - 1];
}

Reply calibrated(const std::string& csv, const std::string& flags = "") {
    const ScratchFolder folder;
    folder.write("people.csv", csv);
    ModelLab lab(skill_model);
    return calibrate(question_of("calibrate " + (folder / "people.csv").string() + flags), lab);
}

TEST(Calibrate, RecoversTheMixThatMadeItsInput) {
    Random random(5);
    std::string csv = "player,night,outcome\n";
    for (int attempt = 0; attempt < 30'000; ++attempt) {
        const int night = 1 + attempt % 6;
        const int tenth = random.below(10);
        const std::string skilled = tenth < 7 ? "average" : "expert";
        csv += fmt::format(
            "{},{},{}\n", attempt, night,
            random.chance(skill_model({}, {1, night, tenth < 6 ? "novice" : skilled})) ? "escaped"
                                                                                       : "caught");
    }
    const Reply reply = calibrated(csv, " --runs 10000");
    const AnswerTable& mix = reply.answer.table("mix");
    for (const auto& [row, truth] : {std::pair(0, 0.6), std::pair(1, 0.1), std::pair(2, 0.3)}) {
        EXPECT_NEAR(number_in(mix, row, "share"), truth, 0.05);
        EXPECT_LT(number_in(mix, row, "low"), truth);
        EXPECT_GT(number_in(mix, row, "high"), truth);
    }
    for (std::size_t night = 0; night < 6; ++night) {
        EXPECT_NEAR(number_in(reply.answer.table("nights"), night, "error"), 0, 0.03);
    }
    EXPECT_NEAR(reply.game->persona("novice").audience_weight, number_in(mix, 0, "share"), 0.001);
}

TEST(Calibrate, AHeldOutNightIsNoPartOfItsOwnPrediction) {
    const auto with_night_4 = [](int escapes) {
        return calibrated(fmt::format("night,attempts,escapes\n1,500,410\n2,500,400\n3,500,250\n4,"
                                      "500,{}\n5,500,130\n6,500,160\n",
                                      escapes))
            .answer;
    };
    const Answer usual = with_night_4(180);
    const Answer odd = with_night_4(450);
    EXPECT_EQ(usual.table("nights").at(3, "held_out"), odd.table("nights").at(3, "held_out"));
    EXPECT_LT(number_in(odd.table("nights"), 3, "error"), -0.5);
    EXPECT_THAT(odd.findings, testing::Contains(mentions("Even the best mix misses")));
    EXPECT_THAT(usual.findings,
                testing::Not(testing::Contains(mentions("Even the best mix misses"))));
}

TEST(Calibrate, RefusesMoreFreeNumbersThanTheNightsSupport) {
    EXPECT_REFUSED(calibrated("night,attempts,escapes\n1,9,4\n2,9,4\n"),
                   "takes results for 3 nights");
    EXPECT_REFUSED(calibrated("night,attempts,escapes\n1,9,4\n", " --personas all"),
                   "2 to 4 personas");
}

TEST(Playtest, ReadsWhatSpreadsheetsSave) {
    const Playtest counts{{1, {1200, 900}}, {3, {40, 0}}};
    for (const char* text :
         {"night,attempts,escapes\n1,1000,800\n3,40,0\n1,200,100",
          "sep=;\nAugust playtest;;\n;;\nEscapes;Night;Attempts (n);Escape rate\n900;Night "
          "1;1.200;0,75\n0,00;Night 3;40,00;0\n",
          "\"Night\",\"Attempts\",\"Escaped\",\"Notes\"\n1.0,\"1,200\",900,\"a, b\nc\"\n,,,\n# a "
          "note\n3,40,0\nTotal,1240,900,\n",
          "NIGHT\tTRIES\tWINS\n1\t1\u00a0200\t900\nNIGHT\tTRIES\tWINS\n3\t40\t0\n"}) {
        EXPECT_EQ(parse_playtest(text, "p.csv", 6), counts) << text;
    }
    EXPECT_EQ(parse_playtest("night,escaped\n2,TRUE\n2,no\n2,1\n2,Timeout\n", "p.csv", 6),
              (Playtest{{2, {4, 2}}}));
}

TEST(Playtest, ReadsTalliesAndNotesWithCommas) {
    for (const std::string name : {"attempts", "Count"}) {
        EXPECT_EQ(parse_playtest("night,outcome," + name +
                                     "\n1,escaped,30\n1,caught,10\n2,escaped,5\n2,caught,35\n",
                                 "p.csv", 6),
                  (Playtest{{1, {40, 30}}, {2, {40, 5}}}));
    }
    EXPECT_EQ(
        parse_playtest("March, build 7, room 2\nnight;outcome;note\n1;escaped;ran, hid, ran, out\n"
                       "1;caught;a 5\" nail, tripped, lost\n",
                       "p.csv", 6),
        (Playtest{{1, {2, 1}}}));
}

TEST(Playtest, SaysWhatItFoundInsteadOfItsColumns) {
    EXPECT_REFUSED(parse_playtest("Title\nstage,verdict\n1,won\n", "p.csv", 6),
                   "Found: 'stage', 'verdict'");
    EXPECT_REFUSED(parse_playtest("PK\3\4", "p.xlsx", 6), "Save its sheet as CSV");
}

TEST(Playtest, NamesTheLineOfWhatItWillNotGuess) {
    const auto read = [](const std::string& row) {
        return parse_playtest("night,attempts,escapes\n" + row, "p.csv", 6);
    };
    EXPECT_REFUSED(read("7,10,5"), "p.csv:2", "no night 7");
    EXPECT_REFUSED(read("1,10,0.5"), "p.csv:2", "'0.5' is not a count");
    EXPECT_REFUSED(read("1,1000,0.500"), "is not a count");
    EXPECT_REFUSED(read("#REF!,10,5"), "p.csv:2", "is not a count");
    EXPECT_EQ(parse_playtest("player,night,outcome\n#1,2,caught\nAll,2,won\n", "p.csv", 6),
              (Playtest{{2, {2, 1}}}));
    EXPECT_REFUSED(
        parse_playtest("day,night,attempts,escapes\nMon,1,9,5\nTue,2,9,4\nTotal,3,18,9\n", "p.csv",
                       6),
        "p.csv:4", "count attempts twice");
    EXPECT_REFUSED(read("1,10,11"), "11 escapes in 10 attempts");
    EXPECT_REFUSED(read("1,12.000,3"), "thousands or decimals");
    EXPECT_REFUSED(read("1,1,200,3"), "more cells than the heading");
    EXPECT_REFUSED(read("1,10,"), "escapes is empty");
    EXPECT_REFUSED(read(""), "no attempts");
    EXPECT_REFUSED(parse_playtest("night,outcome\n1,quit\n", "p.csv", 6),
                   "'quit' is not an outcome");
    EXPECT_REFUSED(parse_playtest("night,rate\n1,0.5\n", "p.csv", 6), "no row names the columns");
}

}  // namespace
}  // namespace aislelab
