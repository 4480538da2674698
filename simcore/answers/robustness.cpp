#include "simcore/answers/robustness.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/stats/differences.h"
#include "simcore/stats/fitting.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

/// An estimate in half-widths of its interval: beyond 1, it is clear of zero.
double clearness(const Estimate& estimate) {
    return std::abs(estimate.value) / std::max(1e-12, estimate.high - estimate.value);
}

/// For each assumption, the conclusion in doubt that it moves most clearly, if any.
std::vector<std::string> bearings(const Scenarios& scenarios,
                                  const std::vector<Survival>& survivals) {
    std::vector<std::string> texts(scenarios.axes.size());
    std::vector<double> clearest(scenarios.axes.size(), 1.5);
    for (const Survival& survival : survivals) {
        const std::string verdict = survival.verdict();
        if (verdict != "fragile" && verdict != "unclear") {
            continue;
        }
        const std::vector<Estimate> slopes = linear_slopes(scenarios.places, survival.rooms);
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            if (clearness(slopes[i]) > clearest[i]) {
                clearest[i] = clearness(slopes[i]);
                texts[i] = survival.text;
            }
        }
    }
    return texts;
}

}  // namespace

Survival survival_of(const Conclusion& conclusion, const Evidence& evidence) {
    Survival survival{conclusion.kind, conclusion.text};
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

void add_conclusions(Answer& answer, const std::vector<Survival>& survivals,
                     const GameWords& words) {
    AnswerTable table{"conclusions",
                      split("conclusion,kind,verdict,holds,unclear,overturned", ',')};
    std::int64_t surviving = 0;
    for (const Survival& survival : survivals) {
        table.rows.push_back({survival.text, survival.kind, survival.verdict(), survival.holds,
                              survival.unclear, survival.overturned});
        surviving += survival.verdict() == "survives" ? 1 : 0;
        if (survival.verdict() == "fragile") {
            answer.findings.push_back(
                fmt::format("\"{}\" rests on assumptions: it is overturned in {} of {} scenarios.",
                            survival.text, survival.overturned, survival.rooms.size()));
        }
    }
    answer.findings.insert(answer.findings.begin(),
                           survivals.empty()
                               ? reworded(words,
                                          "There is no conclusion to test: choose more {levels}, "
                                          "or give --with or --checks.")
                               : fmt::format("Conclusions that survive the assumptions: {} of {}.",
                                             surviving, survivals.size()));
    if (std::ranges::count(survivals, "unclear", &Survival::verdict) > 0) {
        answer.findings.emplace_back(
            "An unclear conclusion is seldom overturned, but is often too near to call: raise "
            "--runs to settle it.");
    }
    answer.tables.push_back(table);
}

void add_ranking(Answer& answer, const std::vector<Assumption>& assumed, const Scenarios& scenarios,
                 const std::vector<double>& rates, const std::vector<Survival>& survivals) {
    AnswerTable& table = answer.tables.emplace_back(
        AnswerTable{"values", split("parameter,range,effect,low,high,verdict,bears_on", ',')});
    if (std::ssize(rates) < std::ssize(assumed) + spare_scenarios) {
        answer.figure.no_data = fmt::format("Ranking the assumptions takes --samples {} or more",
                                            std::ssize(assumed) + spare_scenarios);
        answer.findings.push_back(answer.figure.no_data + '.');
        return;
    }
    const std::vector<Estimate> effects = linear_slopes(scenarios.places, rates);
    const std::vector<std::string> bears_on = bearings(scenarios, survivals);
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
    std::vector<std::size_t> order(assumed.size());
    std::iota(order.begin(), order.end(), 0);
    stable_sort_by(
        order, [&](std::size_t i) { return std::pair(standing(i), -std::abs(effects[i].value)); });
    std::vector<IntervalRow> rows;
    std::vector<std::string> worth;
    for (const std::size_t i : order) {
        const Span& span = assumed[i].span;
        const std::string range =
            assumed[i].setting.same_every_night() ? span.text() : "ramp, low to high";
        std::vector<Field>& row = table.rows.emplace_back(std::vector<Field>{span.key, range});
        append_estimate(row, effects[i]);
        row.insert(row.end(), {standings[standing(i)].label, bears_on[i]});
        rows.push_back({fmt::format("{} ({})", span.key, range), {{standing(i), effects[i]}}});
        if (standing(i) == 0) {
            worth.push_back(fmt::format("{} ({:+.0f} points)", span.key, 100 * effects[i].value));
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

}  // namespace aislelab
