#include <cmath>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "tests/answers/model_lab.h"

namespace aislelab {
namespace {

using testing::Each;
using testing::ElementsAre;

/// Falls along an S with the hunter's speed; each night's plan shifts it, and night 5 is harsh.
double speed_model(const Tuning& tuning, const Cell& cell) {
    constexpr std::array<double, 6> plans{0, 0.4, -0.3, 0.2, -1.5, 0.5};
    const double speed = tuning.hunter.chase_speed * tuning.hunter.night_multiplier;
    return 0.97 /
           (1 + std::exp(2.5 * (speed - 5.2) - plans[cell.night - 1] -
                         0.2 * (tuning.player.stamina - 4) - (tuning.hunter.backs_off ? 0 : 1) -
                         0.5 * (4 - tuning.shift.items)));
}

double true_rate(const Game& game, int night) {
    return speed_model(game.resolve(night, "average"), {1, night, "average"});
}

Reply solved(ModelLab& lab, const std::string& flags) {
    return solve(question_of("solve --personas average " + flags), lab);
}

TEST(Solve, LandsOnASixNightCurveAndConfirmsOnAFreshSeed) {
    ModelLab lab(speed_model);
    const Reply reply = solved(lab,
                               "--target 0.85,0.75,0.65,0.55,0.45,35% --adjust "
                               "hunter.night_multiplier=0.8:1.5 --adjust player.stamina=2:8");
    for (int night = 1; night <= 6; ++night) {
        EXPECT_NEAR(true_rate(*reply.game, night), 0.95 - 0.1 * night, 0.02) << night;
    }
    EXPECT_THAT(texts_in(reply.answer.tables[0], "verdict"), Each("met"));
    EXPECT_TRUE(reply.answer.met);
    EXPECT_TRUE(reply.game->setting("player.stamina").same_every_night());
    EXPECT_EQ(std::ranges::count(lab.played, lab.played.back().seed, &SweepSpec::seed), 1);
    EXPECT_EQ(lab.played.back().game.settings(), reply.game->settings());
    EXPECT_EQ(lab.runs, lab.expected_runs);
    // Steps of 3 points take over 50 multipliers, even with stamina held.
    EXPECT_LT(lab.runs, 50 * lab.played.back().run_count() / 10);
}

TEST(Solve, ChangesNothingThatItNeedNot) {
    ModelLab lab(speed_model);
    const Game game = load_game("aisle7");
    const Reply reply = solved(
        lab, fmt::format("--nights 2,3 --target {},0.3 --adjust hunter.night_multiplier=0.8:1.5 "
                         "--adjust hunter.wait_time=1:6 --tolerance 0.06",
                         true_rate(game, 2)));
    EXPECT_THAT(texts_in(reply.answer.table("changes"), "parameter"),
                ElementsAre("hunter.night_multiplier"));
    for (int night = 1; night <= 6; ++night) {
        EXPECT_EQ(reply.game->setting("hunter.night_multiplier").on(night).value ==
                      game.setting("hunter.night_multiplier").on(night).value,
                  night != 3)
            << night;
    }
}

TEST(Solve, KeepsARampMonotoneWhenAsked) {
    ModelLab lab(speed_model);
    const std::string flags =
        "--target 0.8,0.7,0.6,0.5,0.4,0.3 --adjust hunter.night_multiplier*=0.7:1.3 --runs 1000";
    const auto rises = [](const Reply& reply) {
        return std::ranges::is_sorted(reply.game->setting("hunter.night_multiplier").nights, {},
                                      &NightValue::value);
    };
    EXPECT_FALSE(rises(solved(lab, flags)));
    const Reply kept = solved(lab, flags + " --monotone");
    EXPECT_TRUE(rises(kept));
    EXPECT_EQ(texts_in(kept.answer.tables[0], "verdict")[4], "out of reach");
}

TEST(Solve, SaysWhenATargetIsOutOfReachAndGivesTheNearest) {
    ModelLab lab(speed_model);
    const Reply reply = solved(
        lab, "--nights 5 --target 0.9 --adjust player.stamina=2:8 --adjust hunter.backs_off");
    EXPECT_FALSE(reply.answer.met);
    EXPECT_THAT(reply.answer.findings[0], mentions("Out of reach", "night 5"));
    EXPECT_NEAR(reply.game->setting("player.stamina").on(1).value, 8, 0.2);
    EXPECT_EQ(reply.game->setting("hunter.backs_off").text(), "false");
}

TEST(Solve, PicksWholeNumbers) {
    ModelLab lab(speed_model);
    const Reply reply = solved(lab,
                               "--nights 3,4 --target 0.73,0.35 --adjust shift.items=1:7 "
                               "--per-night shift.items --tolerance 0.05");
    EXPECT_EQ(reply.game->setting("shift.items").text(), "[4, 4, 2, 5, 4, 4]");
}

TEST(Solve, WritesAGameThatLoadsAsTheOneConfirmed) {
    const ScratchFolder folder;
    folder.write("mine/game.toml", "base = \"aisle7\"\nhunter.leash = 6\n");
    for (const std::string more : {"", " --layout 2-long-aisles"}) {
        const Question question = question_of(
            fmt::format("solve --nights 1 --personas average --target 0.5 --runs 300 --adjust "
                        "hunter.chase_speed=4:6 --set player.stamina=3 --game {}{}",
                        (folder / "mine/game.toml").string(), more));
        ModelLab lab(speed_model);
        const Game game = *solve(question, lab).game;
        save_proposed_game(question, game, folder / "out.toml");
        const Game loaded = load_game((folder / "out.toml").string());
        EXPECT_EQ(true_rate(loaded, 1), true_rate(game, 1));
        EXPECT_EQ(loaded.setting("hunter.leash").text(), "6");
        EXPECT_EQ(*loaded.layout(1), *game.layout(1));
        EXPECT_EQ(folder.read("out.toml").find("base = \"mine/game.toml\"") != std::string::npos,
                  more.empty());
        EXPECT_REFUSED(save_proposed_game(question, game, folder / "mine/game.toml"),
                       "cannot be the output");
    }
}

/// Each persona is this far from the average bot, in log odds.
ModelLab persona_lab(double gap) {
    return ModelLab([gap](const Tuning& tuning, const Cell& cell) {
        const double skill = cell.persona == "expert" ? gap : 0;
        const double speed = tuning.hunter.chase_speed * tuning.hunter.night_multiplier;
        return 1 / (1 + std::exp(2.5 * (speed - 5.6) - (cell.persona == "novice" ? -gap : skill)));
    });
}

TEST(Solve, SaysWhichBandsAndChecksTheMeanLeavesOut) {
    ModelLab lab = persona_lab(3);
    const Answer answer =
        solve(question_of("solve --nights 6 --adjust hunter.night_multiplier=0.5:1.6 --target 0.8 "
                          "--runs 600"),
              lab)
            .answer;
    EXPECT_THAT(texts_in(answer.table("rates"), "verdict"), ElementsAre("met"));
    EXPECT_THAT(answer.findings[0],
                mentions("mean rate", "3 of the game's 3 persona bands are missed", "not pass"));
    EXPECT_THAT(answer.findings,
                testing::Contains(mentions("By night 6 the Employee is simply faster",
                                           "passed before, and fails")));
    EXPECT_EQ(lab.runs, lab.expected_runs);
}

TEST(Solve, PutsEveryPersonaInItsBandInRoundSteps) {
    ModelLab lab = persona_lab(1.2);
    const Reply reply =
        solve(question_of("solve --bands --nights 4-6 --adjust hunter.night_multiplier=0.8:1.5 "
                          "--step hunter.night_multiplier=0.025"),
              lab);
    EXPECT_TRUE(reply.answer.met);
    EXPECT_THAT(texts_in(reply.answer.tables[0], "verdict"),
                testing::AllOf(testing::SizeIs(9), Each("met")));
    EXPECT_EQ(std::ranges::count(lab.played, lab.played.back().seed, &SweepSpec::seed), 1);
    for (const int night : {4, 5, 6}) {
        const double steps = reply.game->setting("hunter.night_multiplier").on(night).value / 0.025;
        EXPECT_NEAR(steps, std::round(steps), 1e-9);
    }
    EXPECT_EQ(reply.game->setting("hunter.night_multiplier").on(2).value, 1.06);
}

TEST(Solve, NamesTheBandsThatConflict) {
    ModelLab lab = persona_lab(3.5);
    const Answer answer =
        solve(question_of("solve --bands --nights 4 --adjust hunter.night_multiplier=0.8:1.5"), lab)
            .answer;
    EXPECT_FALSE(answer.met);
    EXPECT_THAT(answer.findings[1],
                mentions("conflict", "too hard for novice", "too easy for", "expert"));
}

TEST(Solve, NamesTheCheckThatKeepsABandOutOfReach) {
    const ScratchFolder folder;
    folder.write("game.toml", "base = 'aisle7'\n[targets.average]\nlow = 0.2\nhigh = 0.3\n");
    folder.write(
        "checks.toml",
        "check = [{name = 'Kind', rule = 'band', nights = 2, personas = 'average', low = 0.5}]");
    ModelLab lab = persona_lab(1.2);
    const Answer answer =
        solve(question_of("solve --bands --keep-checks --nights 2 --personas average --adjust "
                          "hunter.night_multiplier=0.8:1.5 --game " +
                          (folder / "game.toml").string()),
              lab)
            .answer;
    EXPECT_FALSE(answer.met);
    EXPECT_THAT(answer.findings[1],
                mentions("too easy for average", "Raising hunter.night_multiplier",
                         "conflicts with the check \"Kind\""));
}

TEST(Solve, KeepsTheChecksWhenAsked) {
    const ScratchFolder folder;
    folder.write("game.toml", "base = \"aisle7\"\n");
    folder.write("checks.toml",
                 "[[check]]\nname = \"Kind start\"\nrule = \"band\"\nnights = 1\n"
                 "personas = \"novice\"\nlow = 0.7\n");
    // Chase speed moves night 1 too, and the night's own multiplier does not.
    const std::string line = fmt::format(
        "solve --game {} --nights 2 --personas average --target 0.4 --runs 2000 --adjust "
        "hunter.chase_speed=3:7 "
        "--adjust hunter.night_multiplier=1:1.3",
        (folder / "game.toml").string());
    ModelLab lab = persona_lab(1.2);
    EXPECT_THAT(texts_in(solve(question_of(line), lab).answer.table("checks"), "verdict"),
                ElementsAre("fail"));
    const Answer kept = solve(question_of(line + " --keep-checks"), lab).answer;
    EXPECT_THAT(texts_in(kept.table("checks"), "verdict"), ElementsAre("pass"));
    EXPECT_TRUE(kept.met);
    const Answer stuck =
        solve(question_of(replace_all(line, "1:1.3", "1:1.07") + " --keep-checks"), lab).answer;
    EXPECT_FALSE(stuck.met);
    EXPECT_THAT(texts_in(stuck.table("checks"), "verdict"), ElementsAre("pass"));
}

TEST(Solve, RefusesAQuestionThatCannotBeAsked) {
    ModelLab lab(speed_model);
    EXPECT_REFUSED(solved(lab, "--target 0.5 --adjust player.stamina"), "1 target for nights 1-6");
    EXPECT_REFUSED(solved(lab, "--nights 1 --target 80 --adjust player.stamina"),
                   "'80' is not a rate");
    EXPECT_REFUSED(solved(lab, "--nights 1 --target 0.5"), "--adjust");
    EXPECT_REFUSED(solved(lab, "--adjust player.stamina --monotone"),
                   "no parameter is solved for each night");
    EXPECT_REFUSED(solved(lab, "--adjust player.stamina --per-night hunter.leash"), "not one of");
    EXPECT_REFUSED(solved(lab, "--adjust player.stamina --step player.stamina=0"), "above 0");
    EXPECT_REFUSED(solved(lab, "--adjust player.stamina --step player.stamina=9"), "no multiple");
    EXPECT_REFUSED(solved(lab, "--adjust player.stamina --bands --tolerance 0.1"), "takes no");
    EXPECT_REFUSED(solved(lab, "--adjust vision.angle=40:90"), "nothing named can change a run",
                   "vision.angle");
    EXPECT_EQ(lab.runs, 0);
}

}  // namespace
}  // namespace aislelab
