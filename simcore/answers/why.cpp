// Shapley values from random orders: a crowd of bots plays the first night, and then again as each
// factor in turn takes the second night's value. A factor's effect is its mean step. The steps of
// every crowd add up to that crowd's total, and a factor that changes no run has steps of zero.
#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/losses.h"
#include "simcore/answers/methods.h"
#include "simcore/answers/night_factors.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/random.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"

namespace aislelab {
namespace {

constexpr std::int64_t usual_why_runs = 1000;
/// Each order is followed by its reverse, and the two are one unit for the intervals.
constexpr std::int64_t most_order_pairs = 25;

struct FactorEffect {
    NightFactor factor;
    Estimate escapes = {};
    double timeouts = 0;

    [[nodiscard]] bool is_clear() const { return escapes.low > 0 || escapes.high < 0; }
    [[nodiscard]] bool from_timeouts() const {
        return is_clear() && timeouts_explain(escapes.value, timeouts);
    }
};

/// In the order given, which parse_nights() would lose.
std::pair<int, int> nights_to_explain(const Question& question, const SweepSpec& spec) {
    if (!question.sweep.nights || spec.nights.size() != 2) {
        throw InputError(reworded(spec.game.words, "name two {levels}, as --nights 2,3"));
    }
    const int first = parse_nights(spec.game, split(question.sweep.nights->text, ',')[0]).front();
    return {first, spec.nights[first == spec.nights[0] ? 1 : 0]};
}

class NightSplit {
public:
    NightSplit(const SweepSpec& spec, int from, int to, std::vector<NightFactor> factors)
        : spec_(spec), from_(from), to_(to), mix_(Mix::of(spec.game, spec.personas)) {
        for (NightFactor& factor : factors) {
            if (factor.idle.empty()) {
                live_.push_back(effects_.size());
            }
            effects_.push_back({std::move(factor)});
        }
        const std::int64_t crowds =
            live_.size() > 1 ? 2 * std::clamp<std::int64_t>(spec.runs / 2, 2, most_order_pairs) : 1;
        // A plan cannot be an axis, so there is a sweep for each. Both are numbered as the second
        // night, so that a bot draws the same luck throughout.
        for (SweepSpec& sweep : sweeps_) {
            sweep = spec;
            sweep.name = "why: factors";
            sweep.nights = {to};
            sweep.runs = (spec.runs + crowds - 1) / crowds;
            add_axes(sweep);
        }
        sweeps_[0].game = with_plans_swapped(spec.game, from, to);
        Random random(static_cast<std::uint64_t>(spec.seed));
        std::vector<std::size_t> order = live_;
        for (std::int64_t crowd = 1; crowd <= crowds; ++crowd) {
            std::ranges::reverse(order);
            for (int i = static_cast<int>(order.size()); i > 1 && crowd % 2 == 1; --i) {
                std::swap(order[i - 1], order[random.below(i)]);
            }
            add_chain(order, crowd);
        }
        // Refuse now what the lab would refuse only after it had played the two nights themselves.
        for (const SweepSpec& sweep : sweeps_) {
            if (!sweep.crowds.empty()) {
                sweep.check_size();
                check_plans_along_axes(sweep);
            }
        }
    }

    [[nodiscard]] std::int64_t run_count() const {
        return std::ssize(chains_) * (std::ssize(live_) + 1) * sweeps_[0].runs *
               std::ssize(spec_.personas);
    }

    /// The effects, and last the total.
    std::vector<FactorEffect> play(Lab& lab) {
        std::vector<Outcomes> played;
        played.reserve(sweeps_.size());
        for (const SweepSpec& sweep : sweeps_) {
            played.push_back(sweep.crowds.empty() ? Outcomes(spec_, {}) : lab.play(sweep, {}));
        }
        effects_.push_back({{"total", "total", {}, {}}});
        const std::vector<Estimate> timeouts = mean_steps(played, Fate::timed_out);
        const std::vector<Estimate> escapes = mean_steps(played, Fate::escaped);
        for (std::size_t i = 0; i < effects_.size(); ++i) {
            effects_[i].escapes = escapes[i];
            effects_[i].timeouts = timeouts[i].value;
        }
        return effects_;
    }

private:
    /// One crowd's way from the first night to the second.
    struct Chain {
        std::vector<std::size_t> order;
        /// A sweep and a point in it, before any change and after each.
        std::vector<std::pair<std::size_t, std::int64_t>> stops = {};
    };

    void add_axes(SweepSpec& sweep) const {
        for (const std::size_t factor : live_) {
            for (const std::string& key : effects_[factor].factor.keys) {
                sweep.axes.push_back({key, Operator::set, {}});
            }
        }
        sweep.listed = !sweep.axes.empty();
    }

    void add_chain(const std::vector<std::size_t>& order, std::int64_t crowd) {
        Chain& chain = chains_.emplace_back(Chain{order});
        for (std::size_t changed = 0; changed <= order.size(); ++changed) {
            const auto has_changed = [&](std::size_t factor) {
                return std::ranges::count(std::span(order).first(changed), factor) > 0;
            };
            const std::size_t plan = effects_[0].factor.is_layout() && has_changed(0) ? 1 : 0;
            SweepSpec& sweep = sweeps_[plan];
            auto axis = sweep.axes.begin();
            for (const std::size_t factor : live_) {
                for (const std::string& key : effects_[factor].factor.keys) {
                    axis++->values.push_back(
                        spec_.game.setting(key).on(has_changed(factor) ? to_ : from_).value);
                }
            }
            sweep.crowds.push_back(crowd);
            chain.stops.emplace_back(plan, std::ssize(sweep.crowds));
        }
    }

    [[nodiscard]] std::vector<Estimate> mean_steps(const std::vector<Outcomes>& played,
                                                   Fate counted) const {
        // With one order there is only the bots' luck to allow for, and each bot is a unit.
        const bool by_bot = chains_.size() == 1;
        const auto bots = static_cast<std::size_t>(sweeps_[0].runs);
        const double weight = by_bot ? 1 : 0.5 / static_cast<double>(bots);
        std::vector<std::vector<double>> units(
            effects_.size(), std::vector<double>(by_bot ? bots : chains_.size() / 2));
        for (std::size_t crowd = 0; crowd < chains_.size(); ++crowd) {
            const Chain& chain = chains_[crowd];
            const auto at = [&](std::size_t stop) {
                return played[chain.stops[stop].first].readings(chain.stops[stop].second, mix_,
                                                                {{to_, 1}}, counted);
            };
            for (std::size_t step = 0; step < chain.order.size(); ++step) {
                const std::vector<double> before = at(step);
                const std::vector<double> after = at(step + 1);
                for (std::size_t bot = 0; bot < bots; ++bot) {
                    const std::size_t unit = by_bot ? bot : crowd / 2;
                    units[chain.order[step]][unit] += weight * (after[bot] - before[bot]);
                    units.back()[unit] += weight * (after[bot] - before[bot]);
                }
            }
        }
        std::vector<Estimate> means;
        std::ranges::transform(units, std::back_inserter(means),
                               [](const std::vector<double>& one) { return mean_estimate(one); });
        return means;
    }

    SweepSpec spec_;
    int from_;
    int to_;
    Mix mix_;
    std::vector<FactorEffect> effects_;
    /// The indices of those that can matter.
    std::vector<std::size_t> live_;
    /// On the first night's plan, and on the second's.
    std::array<SweepSpec, 2> sweeps_;
    std::vector<Chain> chains_;
};

std::string factor_text(const NightFactor& factor) {
    return factor.is_layout() ? factor.label
                              : fmt::format("{} ({} to {})", factor.label, factor.from, factor.to);
}

/// `effects` are the largest first, with the total last.
std::string why_headline(const GameWords& words, const std::vector<FactorEffect>& effects, int from,
                         int to) {
    const FactorEffect& total = effects.back();
    std::string text =
        total.is_clear()
            ? phrase(words, "{Level} {} is escaped {:.0f} points {} often than {level} {}{}", to,
                     100 * std::abs(total.escapes.value), total.escapes.value < 0 ? "less" : "more",
                     from, total.from_timeouts() ? ", mostly through timeouts" : "")
            : phrase(words, "{Level} {} is not clearly harder or easier than {level} {}", to, from);
    const auto main =
        std::find_if(effects.begin(), effects.end() - 1, [&](const FactorEffect& one) {
            return one.is_clear() &&
                   (!total.is_clear() || one.escapes.value * total.escapes.value > 0);
        });
    if (main == effects.end() - 1) {
        return text + "; no one factor clearly matters.";
    }
    return text + fmt::format("; the largest part is {}, at {}.", factor_text(main->factor),
                              points_text(main->escapes));
}

Answer why_answer(const SweepSpec& spec, std::vector<FactorEffect> effects, int from, int to) {
    const GameWords& words = spec.game.words;
    stable_sort_by(effects, [](const FactorEffect& one) {
        return std::pair(one.factor.name == "total", -std::abs(one.escapes.value));
    });
    Answer answer{"why", {why_headline(words, effects, from, to)}};
    AnswerTable table{"effects", split("factor,effect,low,high,timeouts,a,b", ',')};
    std::vector<IntervalRow> rows;
    for (const FactorEffect& one : effects) {
        const NightFactor& factor = one.factor;
        std::vector<Field>& row = table.rows.emplace_back(1, factor.name);
        append_estimate(row, one.escapes);
        row.insert(row.end(), {one.timeouts, factor.from, factor.to});
        const bool is_total = &one == &effects.back();
        std::size_t series = one.escapes.value < 0 ? 0 : 1;
        series = one.is_clear() ? series : 2;
        series = one.from_timeouts() ? 3 : series;
        if (is_total || rows.size() + 1 < most_interval_rows) {
            rows.push_back(
                {is_total ? "Total" : capitalised(factor_text(factor)), {{series, one.escapes}}});
        }
        if (!factor.idle.empty()) {
            answer.findings.push_back(fmt::format("{} is idle: {}.", factor.name, factor.idle));
        } else if (one.from_timeouts() && !is_total) {
            answer.findings.push_back(
                fmt::format("The effect of {} is mostly through timeouts.", factor.label));
        }
        if (factor.is_layout() && !factor.keys.empty()) {
            answer.findings.push_back(fmt::format(
                "The plan's effect includes {}, which cannot be carried to the other plan.",
                listed_text(factor.keys)));
        }
    }
    answer.tables = {table};
    answer.figure =
        answer_figure(why_title(words, from, to),
                      fmt::format("Each factor's part of the step, for {} · 95% intervals",
                                  Mix::of(spec.game, spec.personas).text()),
                      spec, counted(spec.runs, "bot") + " of each persona");
    plot_intervals(answer.figure, rows,
                   {{"harder", hues::red},
                    {"easier", hues::blue},
                    {"no clear effect", hues::grey},
                    {"from timeouts", hues::amber}},
                   reworded(words, "Change in {levels} escaped"), {0});
    return answer;
}

}  // namespace

Reply why(const Question& question, Lab& lab) {
    const SweepSpec spec = question.plain_sweep(usual_why_runs);
    SweepSpec losses = spec;
    losses.name = "why: losses";
    losses.events = EventDetail::all;  // They say which hunter ended a run.
    const Mix mix = Mix::of(spec.game, spec.personas);
    if (spec.game.night_count() == 1) {
        lab.expect(losses.run_count());
        const Outcomes night = lab.play(losses, {});
        Answer answer = losses_answer(night, mix, 1);
        note_timeouts(answer, night);
        return {answer};
    }
    const auto [from, to] = nights_to_explain(question, spec);
    if (spec.runs < 2) {
        throw InputError("--runs must be at least 2, to tell noise from an effect");
    }
    std::vector<NightFactor> factors = night_factors(spec, from, to);
    if (factors.empty()) {
        factors.push_back(
            {"layout", "the plan", {}, {}, {}, "the two have the same plan and values"});
    }
    NightSplit split(spec, from, to, std::move(factors));
    lab.expect(split.run_count() + losses.run_count());
    const Outcomes nights = lab.play(losses, {});
    Answer answer = why_answer(spec, split.play(lab), from, to);
    add_losses(answer, nights, mix, to);
    note_timeouts(answer, nights);
    return {answer};
}

}  // namespace aislelab
