#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/comparison.h"
#include "simcore/answers/conclusions.h"
#include "simcore/answers/judgement.h"
#include "simcore/answers/methods.h"
#include "simcore/answers/scenarios.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/stats/differences.h"
#include "simcore/stats/fitting.h"

namespace aislelab {
namespace {

constexpr std::int64_t usual_scenario_runs = 30;
/// The game as it is gets this many times the bots of a scenario.
constexpr std::int64_t baseline_factor = 20;
/// Ranking the assumptions takes this many more scenarios than there are assumptions.
constexpr std::int64_t spare_scenarios = 10;

/// How a conclusion fared over the scenarios.
struct Survival {
    std::int64_t holds = 0;
    std::int64_t unclear = 0;
    std::int64_t overturned = 0;
    std::vector<double> rooms;

    /// Noise alone overturns a true conclusion now and then.
    [[nodiscard]] std::string verdict() const {
        if (rooms.empty()) {
            return "unsettled";
        }
        if (20 * overturned > std::ssize(rooms)) {
            return "fragile";
        }
        return 10 * holds >= 9 * std::ssize(rooms) ? "survives" : "unclear";
    }
};

Survival survival_of(const Conclusion& conclusion, const Evidence& evidence) {
    Survival survival;
    for (std::int64_t point = 1; point <= evidence.a.spec().point_count() && conclusion.room;
         ++point) {
        const Estimate room = conclusion.room(evidence, point);
        survival.rooms.push_back(room.value);
        if (room.value > 0) {
            ++survival.holds;
        } else {
            ++(room.high < 0 ? survival.overturned : survival.unclear);
        }
    }
    return survival;
}

/// An estimate in half-widths of its interval: beyond 1, it is clear of zero.
double clearness(const Estimate& estimate) {
    return std::abs(estimate.value) / std::max(1e-12, estimate.high - estimate.value);
}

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
        const std::int64_t count = whole_option(
            question.one("--samples"),
            std::max<std::int64_t>(96, 2 * std::ssize(assumed_) + spare_scenarios), 2, 10'000);
        scenarios_ =
            draw_scenarios(a_.game, assumed_, constraints_met(file.constraints), count, a_.seed);
    }

    Answer run(Lab& lab) {
        lab.expect((a_.run_count() + (b_ ? b_->run_count() : 0)) *
                   (baseline_factor + std::ssize(scenarios_.places)));
        conclusions_ = conclusions_from(play(lab, false), mix_, checks_, margin_);
        const Evidence evidence = play(lab, true);
        for (const Conclusion& conclusion : conclusions_) {
            survivals_.push_back(survival_of(conclusion, evidence));
        }
        std::vector<double> rates;
        for (std::int64_t point = 1; point <= std::ssize(scenarios_.places); ++point) {
            const std::vector<double> readings = evidence.a.readings(point, mix_);
            rates.push_back(std::accumulate(readings.begin(), readings.end(), 0.0) /
                            static_cast<double>(readings.size()));
        }
        Answer answer{"assumptions"};
        answer.figure = answer_figure(
            "Which assumed values are most worth measuring",
            fmt::format("Nights escaped by {} on {} · 95% intervals", mix_.text(),
                        nights_phrase(a_.nights)),
            a_,
            fmt::format("{}, each with {} a night and persona",
                        counted(std::ssize(rates), "scenario"), counted(a_.runs, "bot")));
        add_conclusions(answer);
        add_ranking(answer, rates);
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

    void add_conclusions(Answer& answer) const {
        AnswerTable table{"conclusions",
                          split("conclusion,kind,verdict,holds,unclear,overturned", ',')};
        std::int64_t surviving = 0;
        for (std::size_t i = 0; i < conclusions_.size(); ++i) {
            const Survival& survival = survivals_[i];
            table.rows.push_back({conclusions_[i].text, conclusions_[i].kind, survival.verdict(),
                                  survival.holds, survival.unclear, survival.overturned});
            surviving += survival.verdict() == "survives" ? 1 : 0;
            if (survival.verdict() == "fragile") {
                answer.findings.push_back(fmt::format(
                    "\"{}\" rests on assumptions: it is overturned in {} of {} scenarios.",
                    conclusions_[i].text, survival.overturned, survival.rooms.size()));
            }
        }
        answer.findings.insert(answer.findings.begin(),
                               fmt::format("Conclusions that survive the assumptions: {} of {}.",
                                           surviving, conclusions_.size()));
        if (std::ranges::count(survivals_, "unclear", &Survival::verdict) > 0) {
            answer.findings.emplace_back(
                "An unclear conclusion is seldom overturned, but is often too near to call: raise "
                "--runs to settle it.");
        }
        answer.tables.push_back(table);
    }

    /// For each assumption, the conclusion in doubt that it moves most clearly, if any.
    [[nodiscard]] std::vector<std::string> bearings() const {
        std::vector<std::string> texts(assumed_.size());
        std::vector<double> clearest(assumed_.size(), 1.5);
        for (std::size_t which = 0; which < conclusions_.size(); ++which) {
            const std::string verdict = survivals_[which].verdict();
            if (verdict != "fragile" && verdict != "unclear") {
                continue;
            }
            const std::vector<Estimate> slopes =
                linear_slopes(scenarios_.places, survivals_[which].rooms);
            for (std::size_t i = 0; i < slopes.size(); ++i) {
                if (clearness(slopes[i]) > clearest[i]) {
                    clearest[i] = clearness(slopes[i]);
                    texts[i] = conclusions_[which].text;
                }
            }
        }
        return texts;
    }

    void add_ranking(Answer& answer, const std::vector<double>& rates) const {
        AnswerTable& table = answer.tables.emplace_back(
            AnswerTable{"values", split("parameter,range,effect,low,high,verdict,bears_on", ',')});
        if (std::ssize(rates) < std::ssize(assumed_) + spare_scenarios) {
            answer.figure.no_data =
                fmt::format("Ranking the assumptions takes --samples {} or more",
                            std::ssize(assumed_) + spare_scenarios);
            answer.findings.push_back(answer.figure.no_data + '.');
            return;
        }
        const std::vector<Estimate> effects = linear_slopes(scenarios_.places, rates);
        const std::vector<std::string> bears_on = bearings();
        std::vector<double> chances(effects.size());
        std::ranges::transform(effects, chances.begin(), [](const Estimate& effect) {
            return std::erfc(clearness(effect) * z_95 / std::numbers::sqrt2);
        });
        chances = holm_corrected(chances);
        const auto standing = [&](std::size_t i) -> std::size_t {
            return (chances[i] < 0.05 ? 0 : 1) + (clearness(effects[i]) > 1 ? 0 : 1);
        };
        const std::vector<Series> standings{{"worth measuring", hues::blue},
                                            {"may be chance", hues::amber},
                                            {"no detectable effect", hues::grey}};
        std::vector<std::size_t> order(assumed_.size());
        std::iota(order.begin(), order.end(), 0);
        stable_sort_by(order, [&](std::size_t i) {
            return std::pair(standing(i), -std::abs(effects[i].value));
        });
        std::vector<IntervalRow> rows;
        std::vector<std::string> worth;
        for (const std::size_t i : order) {
            const Span& span = assumed_[i].span;
            const std::string range =
                assumed_[i].setting.same_every_night() ? span.text() : "ramp, low to high";
            std::vector<Field>& row = table.rows.emplace_back(std::vector<Field>{span.key, range});
            append_estimate(row, effects[i]);
            row.insert(row.end(), {standings[standing(i)].label, bears_on[i]});
            rows.push_back({fmt::format("{} ({})", span.key, range), {{standing(i), effects[i]}}});
            if (standing(i) == 0) {
                worth.push_back(
                    fmt::format("{} ({:+.0f} points)", span.key, 100 * effects[i].value));
            }
        }
        answer.findings.push_back(
            worth.empty() ? "No assumption has a detectable effect on the mean escape rate."
                          : fmt::format("Most worth measuring in the real game, by the change in "
                                        "the mean escape rate across the range: {}.",
                                        listed_text(worth, 3)));
        plot_intervals(answer.figure, rows, standings,
                       "Change in the mean escape rate, from the low end of the range to the high",
                       {0});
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
    std::vector<Conclusion> conclusions_;
    std::vector<Survival> survivals_;
};

}  // namespace

Reply assumptions(const Question& question, Lab& lab) {
    return {AssumptionStudy(question).run(lab)};
}

}  // namespace aislelab
