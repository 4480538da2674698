#include "simcore/answers/scenarios.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/answers/judgement.h"
#include "simcore/base/error.h"
#include "simcore/base/random.h"

namespace aislelab {
namespace {

constexpr std::int64_t most_draws_a_scenario = 500;

// How far either way a bot's values are varied: a share by this much, and a time by this part of
// it.
constexpr double doubt_about_shares = 0.25;
constexpr double doubt_about_times = 0.3;

bool meets_all(const Game& game, const std::vector<Check>& constraints) {
    return std::ranges::all_of(constraints, [&](const Check& constraint) {
        return weakest(judge_sprint(constraint, game)).verdict() == CheckVerdict::pass;
    });
}

}  // namespace

std::vector<double> Assumption::at(double place) const {
    const auto [lowest, highest] = std::ranges::minmax(setting.nights, {}, &NightValue::value);
    const bool is_ramp = lowest.value < highest.value && span.names.empty();
    std::vector<double> values;
    for (const NightValue& night : setting.nights) {
        double own_place = place;
        if (is_ramp) {
            const double reach =
                std::lerp(lowest.value - span.range.low, span.range.high - highest.value,
                          (night.value - lowest.value) / (highest.value - lowest.value));
            own_place = span.place_of(night.value + (2 * place - 1) * reach);
        }
        values.push_back(night.source == Source::assumed ? span.at(own_place) : night.value);
    }
    return values;
}

std::vector<Assumption> assumptions_of(const Game& game, const std::vector<std::string>& held) {
    std::vector<std::string> taken = held;
    std::vector<Assumption> assumed;
    for (const Setting& setting : game.settings()) {
        const std::optional<Interval>& range = setting.parameter->provenance.range;
        if (!range || range->low == range->high ||
            std::ranges::count(setting.nights, Source::assumed, &NightValue::source) == 0 ||
            std::ranges::any_of(setting.nights,
                                [&](NightValue night) {
                                    return night.source == Source::assumed &&
                                           !range->contains(night.value);
                                }) ||
            std::ranges::any_of(taken, [&](const std::string& key) {
                return game.keys_overlap(key, setting.key);
            })) {
            continue;
        }
        Span span = parse_span(game, setting.key);
        std::erase_if(span.names, [&](double name) { return !range->contains(name); });
        assumed.push_back({setting, span});
        taken.push_back(setting.key);
    }
    return assumed;
}

std::vector<Assumption> bot_assumptions(const Game& game, const std::vector<std::string>& personas,
                                        const std::vector<std::string>& held) {
    std::vector<Assumption> assumed;
    for (const std::string& persona : personas) {
        const bool gazes = game.resolve(1, persona).bot.can_gaze;
        for (const char* trait :
             {"reaction_time", "foresight", "patience", gazes ? "composure" : "waits_for_gaps"}) {
            const Setting setting = game.setting(fmt::format("personas.{}.bot.{}", persona, trait));
            const auto overlaps = [&](const std::string& key) {
                return game.keys_overlap(key, setting.key);
            };
            if (setting.source() != Source::assumed || !setting.same_every_night() ||
                std::ranges::any_of(held, overlaps)) {
                continue;
            }
            const Interval limits = setting.parameter->limits;
            const double value = setting.on(1).value;
            const double reach = limits.high == 1 ? doubt_about_shares : value * doubt_about_times;
            const Interval range{std::max(limits.low, value - reach),
                                 std::min(limits.high, value + reach)};
            if (range.low < range.high) {
                assumed.push_back(
                    {setting, {setting.key, setting.parameter, Operator::set, range}});
            }
        }
    }
    return assumed;
}

Scenarios draw_scenarios(const Game& game, const std::vector<Assumption>& assumed,
                         const std::vector<Check>& constraints, std::int64_t count,
                         std::int64_t seed) {
    Scenarios scenarios;
    for (const Assumption& assumption : assumed) {
        scenarios.axes.push_back({assumption.span.key, Operator::set, {}});
    }
    Random random(mix_bits(seed));
    Game drawn = game;
    while (std::ssize(scenarios.places) < count) {
        std::vector<double> places;
        for (const Assumption& assumption : assumed) {
            places.push_back(random.unit());
            drawn.assign({assumption.span.key, Operator::set, assumption.at(places.back())},
                         Source::user);
        }
        if (!meets_all(drawn, constraints)) {
            if (++scenarios.discarded >
                most_draws_a_scenario * (std::ssize(scenarios.places) + 10)) {
                throw InputError(
                    fmt::format("under 1 in {} combinations of the assumed values meets the "
                                "constraints; loosen them, or give --checks none",
                                most_draws_a_scenario));
            }
            continue;
        }
        for (std::size_t i = 0; i < assumed.size(); ++i) {
            scenarios.axes[i].append(assumed[i].at(places[i]));
            if (const auto levels = static_cast<double>(assumed[i].span.steps());
                levels > 0 && assumed[i].setting.same_every_night()) {
                places[i] = std::floor(places[i] * levels) / (levels - 1);
            }
        }
        scenarios.places.push_back(places);
    }
    return scenarios;
}

}  // namespace aislelab
