#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/comparison.h"
#include "simcore/answers/judgement.h"
#include "simcore/answers/methods.h"
#include "simcore/answers/robustness.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::int64_t usual_scenario_runs = 30;
/// The game as it is gets this many times the bots of a scenario.
constexpr std::int64_t baseline_factor = 20;

class AssumptionStudy {
public:
    explicit AssumptionStudy(const Question& question) : margin_(margin_of(question)) {
        const std::optional<Given> named = question.one("--checks");
        CheckFile file = named && named->text == "none" ? CheckFile{{}, question, {}}
                                                        : read_checks(question, named);
        // A gate's number of runs would be too many for each scenario.
        file.question.sweep.runs = question.sweep.runs;
        a_ = file.question.plain_sweep(usual_scenario_runs);
        if (a_.runs < 2) {
            throw InputError("--runs must be at least 2, to tell noise from an effect");
        }
        mix_ = Mix::of(a_.game, a_.personas);
        checks_ = file.checks;
        add_needs(checks_, a_.personas, measures_);
        if (has_side_b(question) || question.has("--with-map")) {
            b_ = side_b(file.question, a_);
            b_->personas = mix_.personas;
        }
        assumed_ = assumptions_of(a_.game, compared_keys());
        if (assumed_.empty()) {
            throw InputError("the game has no assumed value with a range to vary");
        }
        std::ranges::copy(bot_assumptions(a_.game, mix_.personas, compared_keys()),
                          std::back_inserter(assumed_));
        const std::int64_t count = whole_option(
            question.one("--samples"),
            std::max<std::int64_t>(96, 2 * std::ssize(assumed_) + spare_scenarios), 2, 10'000);
        scenarios_ =
            draw_scenarios(a_.game, assumed_, constraints_met(file.constraints), count, a_.seed);
    }

    Answer run(Lab& lab) {
        lab.expect((a_.run_count() + (b_ ? b_->run_count() : 0)) *
                   (baseline_factor + std::ssize(scenarios_.places)));
        const std::vector<Conclusion> conclusions =
            conclusions_from(play(lab, false), mix_, checks_, margin_);
        const Evidence evidence = play(lab, true);
        std::vector<Survival> survivals;
        survivals.reserve(conclusions.size());
        for (const Conclusion& conclusion : conclusions) {
            survivals.push_back(survival_of(conclusion, evidence));
        }
        std::vector<double> rates;
        for (std::int64_t point = 1; point <= std::ssize(scenarios_.places); ++point) {
            const std::vector<double> readings = evidence.a.readings(point, mix_);
            rates.push_back(std::accumulate(readings.begin(), readings.end(), 0.0) /
                            static_cast<double>(readings.size()));
        }
        Answer answer{"assumptions"};
        answer.figure =
            answer_figure("Which assumed values are most worth measuring",
                          phrase(a_.game.words, "{Levels} escaped by {} on {} · 95% intervals",
                                 mix_.text(), nights_phrase(a_.nights, a_.game.words)),
                          a_,
                          phrase(a_.game.words, "{}, each with {} {a level} and persona",
                                 counted(std::ssize(rates), "scenario"), counted(a_.runs, "bot")));
        add_conclusions(answer, survivals, a_.game.words);
        add_ranking(answer, assumed_, scenarios_, rates, survivals);
        answer.findings.push_back(fmt::format(
            "{} were varied together in {}, over which the mean escape rate runs from {} to {}. {} "
            "that broke a constraint were discarded.",
            counted(std::ssize(assumed_), "assumption"), counted(std::ssize(rates), "scenario"),
            percent_text(std::ranges::min(rates)), percent_text(std::ranges::max(rates)),
            counted(scenarios_.discarded, "draw")));
        if (!broken_.empty()) {
            answer.findings.push_back(fmt::format(
                "The game as it is breaks these constraints, so they were not applied: {}.",
                listed_text(broken_)));
        }
        const double timeouts = note_timeouts(answer, evidence.a);
        for (AnswerTable& table : answer.tables) {
            add_column(table, "timeouts", timeouts);
        }
        return answer;
    }

private:
    /// What the two sides differ in is held, or the scenarios would erase the difference.
    [[nodiscard]] std::vector<std::string> compared_keys() const {
        std::vector<std::string> keys;
        for (const std::vector<Field>& row :
             b_ ? game_differences(a_.game, b_->game, a_.nights).rows
                : std::vector<std::vector<Field>>()) {
            if (std::ranges::count(a_.game.settings(), cell_text(row[0]), &Setting::key) > 0) {
                keys.push_back(cell_text(row[0]));
            }
        }
        return keys;
    }

    std::vector<Check> constraints_met(const std::vector<Check>& constraints) {
        std::vector<Check> met;
        for (const Check& check : constraints) {
            if (weakest(judge_sprint(check, a_.game)).verdict() == CheckVerdict::pass) {
                met.push_back(check);
            } else {
                broken_.push_back('"' + check.name + '"');
            }
        }
        return met;
    }

    Evidence play(Lab& lab, bool scenarios) const {
        const auto play_side = [&](SweepSpec spec, std::string_view side,
                                   const std::vector<const Measure*>& measures) {
            spec.name =
                fmt::format("assumptions: {}{}", scenarios ? "scenarios" : "as it is", side);
            if (scenarios) {
                spec.listed = true;
                spec.axes = scenarios_.axes;
                spec.crowds.resize(scenarios_.places.size());
                std::iota(spec.crowds.begin(), spec.crowds.end(), baseline_factor + 1);
            } else {
                spec.runs *= baseline_factor;
            }
            return lab.play(spec, measures);
        };
        return {play_side(a_, "", measures_),
                b_ ? std::optional(play_side(*b_, ", b", {})) : std::nullopt};
    }

    double margin_;
    SweepSpec a_;
    std::optional<SweepSpec> b_;
    Mix mix_;
    std::vector<Check> checks_;
    std::vector<const Measure*> measures_;
    std::vector<std::string> broken_;
    std::vector<Assumption> assumed_;
    Scenarios scenarios_;
};

}  // namespace

Reply assumptions(const Question& question, Lab& lab) {
    return {AssumptionStudy(question).run(lab)};
}

}  // namespace aislelab
