#include "simcore/answers/scenarios.h"
#include "simcore/formats/game/game_file.h"
#include "tests/answers/model_lab.h"

namespace aislelab {
namespace {

using testing::ElementsAre;

/// Night 3 is a cliff whatever is assumed. Stamina lifts every night; a noise that lifts the leash
/// sinks night 1 below night 2, and turns a longer leash from a help into a harm.
double assumed_model(const Tuning& tuning, const Cell& cell) {
    constexpr std::array<double, 3> curve{0.8, 0.65, 0.2};
    const double lifted = tuning.noise.lifts_leash ? 1 : 0;
    return curve[cell.night - 1] + 0.03 * (tuning.player.stamina - 4) -
           (cell.night == 1 ? 0.3 * lifted : 0) +
           (tuning.hunter.leash > 7 ? 0.1 - (cell.night == 2 ? 0.3 * lifted : 0) : 0);
}

TEST(Assumptions, TellsWhichConclusionsSurviveAndWhatToMeasure) {
    ModelLab lab(assumed_model);
    const Answer answer =
        assumptions(
            question_of(
                "assumptions --nights 1-3 --personas average --runs 200 --with hunter.leash=9"),
            lab)
            .answer;
    const AnswerTable& conclusions = answer.table("conclusions");
    EXPECT_THAT(texts_in(conclusions, "conclusion"),
                ElementsAre(mentions("1 > 2 > 3"), mentions("night 2 to 3"),
                            mentions("night 1", "easier"), mentions("night 2", "easier"),
                            mentions("night 3", "easier"), mentions("Passes", "night 1")));
    EXPECT_THAT(texts_in(conclusions, "verdict"),
                ElementsAre("fragile", "survives", "survives", "fragile", "survives", "fragile"));
    const AnswerTable& values = answer.table("values");
    EXPECT_EQ(texts_in(values, "parameter")[0], "player.stamina");
    EXPECT_NEAR(number_in(values, 0, "effect"), 0.18, 0.03);
    EXPECT_EQ(texts_in(values, "parameter")[1], "noise.lifts_leash");
    EXPECT_NEAR(number_in(values, 1, "effect"), -0.1, 0.02);
    EXPECT_NE(texts_in(values, "bears_on")[1], "");
    EXPECT_EQ(lab.runs, lab.expected_runs);
}

/// The speed formula, written out afresh.
bool sprint_gains(const Game& game, int night, bool eye_contact) {
    const Tuning tuning = game.resolve(night, {});
    return 4.5 * tuning.hunter.night_multiplier *
               (1 + tuning.hunter.item_bonus * tuning.shift.items) *
               (eye_contact ? 1 + tuning.gaze.bonus_max : 1) <
           6.3;
}

TEST(Assumptions, PlaysOnlyWhatAgreesWithTheMakers) {
    ModelLab lab([](const Tuning& /*tuning*/, const Cell& /*cell*/) { return 0.5; });
    const std::string line =
        "assumptions --nights 1 --personas average --runs 2 --samples 30 --set player.panic_time=2";
    const auto agreeing = [&] {
        int count = 0;
        for (int point = 1; point <= 30; ++point) {
            const Game game = lab.played.back().game_at(point);
            count += sprint_gains(game, 2, true) && !sprint_gains(game, 3, true) &&
                             !sprint_gains(game, 6, false)
                         ? 1
                         : 0;
        }
        return count;
    };
    assumptions(question_of(line + " --checks none"), lab);
    EXPECT_LT(agreeing(), 15);
    assumptions(question_of(line), lab);
    EXPECT_EQ(agreeing(), 30);

    const SweepSpec& spec = lab.played.back();
    const Game drawn = spec.game_at(1);
    for (const Setting& setting : drawn.settings()) {
        for (int night = 1; night <= 6; ++night) {
            const NightValue own = spec.game.setting(setting.key).on(night);
            EXPECT_TRUE(own.source == Source::assumed || setting.on(night).value == own.value)
                << setting.key;
        }
    }
}

TEST(Assumptions, EachPersonasOwnValuesAreVariedAroundWhatItHas) {
    const Game game = load_game("aisle7");
    const auto range_of = [&](const std::string& persona, const std::string& key,
                              const std::vector<std::string>& held) {
        std::vector<double> ends;
        for (const Assumption& one : bot_assumptions(game, {persona}, held)) {
            if (one.span.key.ends_with(key)) {
                ends = {one.at(0)[0], one.at(1)[0]};
            }
        }
        return ends;
    };
    using testing::DoubleNear;
    EXPECT_THAT(range_of("average", "composure", {}),
                ElementsAre(DoubleNear(0.3, 1e-3), DoubleNear(0.8, 1e-3)));
    EXPECT_THAT(range_of("expert", "composure", {}), ElementsAre(DoubleNear(0.75, 1e-3), 1));
    EXPECT_THAT(range_of("novice", "reaction_time", {}),
                ElementsAre(DoubleNear(0.49, 1e-3), DoubleNear(0.91, 1e-3)));
    EXPECT_THAT(range_of("expert", "composure", {"bot.composure"}), testing::IsEmpty());
}

TEST(Assumptions, ARampKeepsItsShapeAndItsDocumentedNights) {
    const std::vector<Assumption> assumed = assumptions_of(load_game("aisle7"), {});
    const auto at = [&](const std::string& key, double place) {
        return std::ranges::find(assumed, key, [](const Assumption& one) { return one.span.key; })
            ->at(place);
    };
    EXPECT_THAT(at("hunter.chase_range", 0), ElementsAre(8, 8, 9, 10, 11, 13));
    EXPECT_THAT(at("hunter.night_multiplier", 1), ElementsAre(1, 1.085, 1.17, 1.255, 1.34, 1.425));
    EXPECT_THAT(at("blackout.count", 0.99), ElementsAre(0, 0, 2, 2, 2, 2));
    EXPECT_THAT(at("hunter.backs_off", 0.2), testing::Each(0));
}

}  // namespace
}  // namespace aislelab
