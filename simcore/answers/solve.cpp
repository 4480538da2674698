#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/comparison.h"
#include "simcore/answers/methods.h"
#include "simcore/answers/solve_options.h"
#include "simcore/answers/wording.h"
#include "simcore/base/hash.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/sweep_design.h"

namespace aislelab {
namespace {

/// On each night, over all the personas.
constexpr std::int64_t usual_confirming_runs = 3600;
/// The other sweeps' bots, as the confirmation's divided by these.
constexpr std::int64_t exploring_divisor = 36;
constexpr std::int64_t baseline_divisor = 8;
constexpr std::array<std::int64_t, 6> refining_divisors{12, 8, 6, 4, 3, 2};

/// Every sweep of the search has a seed of its own, so that no bot's luck is counted twice.
SweepSpec search_step(SweepSpec spec, const std::string& name, std::int64_t divisor) {
    spec.name = "solve: " + name;
    spec.seed = static_cast<std::int64_t>(Hash().add(spec.seed).add(name).value() % 1'000'000'000);
    spec.runs = (spec.runs + divisor - 1) / divisor;
    return spec;
}

class Solver {
public:
    Solver(const Question& question, Lab& lab)
        : lab_(&lab),
          spec_(question.plain_sweep(1)),
          mix_(Mix::of(spec_.game, spec_.personas)),
          levers_(parse_levers(question, spec_)),
          goal_(parse_goal(question, spec_, mix_)) {
        spec_.runs = question.sweep.runs
                         ? spec_.runs
                         : (usual_confirming_runs - 1) / std::ssize(spec_.personas) + 1;
    }

    Reply run() {
        Search search(spec_.game, levers_, goal_);
        explore(search);
        int round = 0;
        for (const std::int64_t divisor : refining_divisors) {
            search.improve();
            const std::vector<Estimate> rates =
                play(search.proposal(), fmt::format("step {}", ++round), divisor);
            for (std::size_t night = 0; night < rates.size(); ++night) {
                search.learn(night, rates[night]);
            }
        }
        search.improve();
        confirmed_ = play(search.proposal(), "confirmation", 1);
        return {answer(search), search.proposal()};
    }

private:
    std::vector<Estimate> play(Game game, const std::string& name, std::int64_t divisor) {
        SweepSpec step = search_step(spec_, name, divisor);
        step.game = std::move(game);
        const Outcomes outcomes = lab_->play(step, {});
        std::vector<Estimate> rates;
        rates.reserve(spec_.nights.size());
        for (const int night : spec_.nights) {
            rates.push_back(outcomes.rate(1, night, mix_));
        }
        return rates;
    }

    void explore(Search& search) {
        std::vector<Span> spans;
        std::ranges::transform(levers_, std::back_inserter(spans), &Lever::span);
        std::vector<UnitPoint> points =
            latin_hypercube(2 + 8 * spans.size(), spans.size(), spec_.seed);
        points.insert(points.end(), {UnitPoint(spans.size(), 0), UnitPoint(spans.size(), 1)});
        SweepSpec design = search_step(spec_, "exploration", exploring_divisor);
        list_points(design, spans, points);
        design.crowds.resize(points.size());
        std::iota(design.crowds.begin(), design.crowds.end(), 1);

        runs_ = design.run_count() + spec_.run_count() +
                search_step(spec_, {}, baseline_divisor).run_count();
        for (const std::int64_t divisor : refining_divisors) {
            runs_ += search_step(spec_, {}, divisor).run_count();
        }
        lab_->expect(runs_);
        const Outcomes outcomes = lab_->play(design, {});
        before_ = play(spec_.game, "before", baseline_divisor);
        // Setting a value for all where the game has several is not the game as it is.
        const bool is_in_reach =
            game_differences(spec_.game, search.proposal(), spec_.nights).rows.empty();
        for (std::size_t night = 0; night < spec_.nights.size(); ++night) {
            for (std::int64_t point = 1; point <= design.point_count(); ++point) {
                search.learn(night, points[point - 1],
                             outcomes.rate(point, spec_.nights[night], mix_));
            }
            if (is_in_reach) {
                search.learn(night, before_[night]);
            }
        }
    }

    [[nodiscard]] std::string verdict_on(const Search& search, std::size_t night) const {
        const Estimate& rate = confirmed_[night];
        const double target = goal_.targets[night];
        if (std::abs(rate.value - target) <= goal_.tolerance + 1e-12) {
            return "met";
        }
        const bool clearly =
            rate.low > target + goal_.tolerance || rate.high < target - goal_.tolerance;
        return clearly || std::abs(search.predicted(night) - target) > goal_.tolerance
                   ? "out of reach"
                   : "undecided";
    }

    [[nodiscard]] Answer answer(const Search& search) const {
        const Game game = search.proposal();
        AnswerTable rates{"rates", split("night,target,before,rate,low,high,verdict", ',')};
        std::vector<Series> lines{{"before", hues::amber},
                                  {"solved, on a fresh seed", hues::blue},
                                  {"target", Series::neutral}};
        std::map<std::string, std::vector<std::string>> misses;
        double worst = 0;
        for (std::size_t i = 0; i < spec_.nights.size(); ++i) {
            const int night = spec_.nights[i];
            const double target = goal_.targets[i];
            std::vector<Field>& row = rates.rows.emplace_back(
                std::vector<Field>{std::int64_t{night}, target, before_[i].value});
            append_estimate(row, confirmed_[i]);
            row.emplace_back(verdict_on(search, i));
            for (const Lever& lever : levers_) {
                const double value = game.setting(lever.span.key).on(night).value;
                row.push_back(lever.span.names.empty() ? Field(value)
                                                       : lever.span.parameter->text_of(value));
            }
            misses[verdict_on(search, i)].push_back(
                phrase(spec_.game.words, "{level} {} ({} for a target of {})", night,
                       percent_text(confirmed_[i].value), percent_text(target)));
            worst = std::max(worst, std::abs(confirmed_[i].value - target));
            const std::int64_t bots = spec_.runs * std::ssize(spec_.personas);
            lines[0].points.push_back(
                {1.0 * night, before_[i],
                 search_step(spec_, {}, baseline_divisor).runs * std::ssize(spec_.personas)});
            lines[1].points.push_back({1.0 * night, confirmed_[i], bots});
            lines[2].points.push_back({1.0 * night, {target, target, target}});
        }
        for (const Lever& lever : levers_) {
            rates.columns.push_back(lever.span.key);
        }
        std::vector<int> all_nights(game.night_count());
        std::iota(all_nights.begin(), all_nights.end(), 1);
        AnswerTable changes = game_differences(spec_.game, game, all_nights);
        changes.name = "changes";
        changes.columns = {"parameter", "before", "after"};

        const SweepSpec confirmation = search_step(spec_, "confirmation", 1);
        Figure figure = answer_figure(
            "Solving for a difficulty curve",
            phrase(spec_.game.words, "{Levels} escaped by {} · 95% bands", mix_.text()),
            confirmation,
            counted(spec_.runs, "bot") +
                reworded(spec_.game.words, " for each {level} and persona"));
        plot_by_night(figure, spec_, lines);
        return {"solve",
                findings(search, misses, worst),
                {rates, changes},
                figure,
                !misses.contains("out of reach")};
    }

    [[nodiscard]] std::vector<std::string> findings(
        const Search& search, const std::map<std::string, std::vector<std::string>>& misses,
        double worst) const {
        std::vector<std::string> lines;
        if (misses.contains("out of reach")) {
            lines.push_back(
                fmt::format("Out of reach: no values in these ranges were found to meet every "
                            "target. The nearest found is given, and misses {}.",
                            listed_text(misses.at("out of reach"), 6)));
        }
        if (misses.contains("undecided")) {
            lines.push_back(fmt::format("Too few bots to tell whether it meets {}; raise --runs.",
                                        listed_text(misses.at("undecided"), 6)));
        }
        if (lines.empty()) {
            lines.push_back(
                fmt::format("Every target is met to within {} points; the largest miss is {:.1f}.",
                            short_text(100 * goal_.tolerance), 100 * worst));
        }
        for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
            if (levers_[lever].monotone && !search.keeps_ramp(lever)) {
                lines.push_back(phrase(
                    spec_.game.words,
                    "{} cannot be monotone, given its range and the {levels} that were not chosen.",
                    levers_[lever].span.key));
            }
        }
        lines.push_back(fmt::format(
            "The rates are those of {}, confirmed on seed {}, which the search never saw.",
            mix_.text(), search_step(spec_, "confirmation", 1).seed));
        lines.push_back(fmt::format(
            "It took {}. A grid as fine as the tolerance, played as fully as the confirmation, "
            "would take about {}.",
            counted(runs_, "run"),
            grouped_text(std::llround(
                std::min(1e18, search.grid_points() * static_cast<double>(spec_.run_count()))))));
        return lines;
    }

    Lab* lab_;
    SweepSpec spec_;
    Mix mix_;
    std::vector<Lever> levers_;
    Goal goal_;
    std::int64_t runs_ = 0;
    std::vector<Estimate> before_;
    std::vector<Estimate> confirmed_;
};

}  // namespace

Reply solve(const Question& question, Lab& lab) {
    return Solver(question, lab).run();
}

}  // namespace aislelab
