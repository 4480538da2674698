#include "simcore/answers/solve_options.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/answers/judgement.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/sweep_design.h"

namespace aislelab {
namespace {

constexpr std::size_t most_levers = 8;

std::vector<double> band_middles(const SweepSpec& spec, const Mix& mix) {
    std::vector<double> middles(spec.nights.size());
    for (std::size_t i = 0; i < mix.personas.size(); ++i) {
        const auto bands =
            std::ranges::find(spec.game.targets, mix.personas[i], &RateTarget::persona);
        if (bands == spec.game.targets.end()) {
            throw InputError(fmt::format(
                "give --target R1,R2,...: the game has no target bands for {}", mix.personas[i]));
        }
        for (std::size_t night = 0; night < middles.size(); ++night) {
            const Interval band = bands->nights[spec.nights[night] - 1];
            middles[night] = tidied(middles[night] + mix.weights[i] * (band.low + band.high) / 2);
        }
    }
    return middles;
}

std::vector<double> parse_rate_targets(const Given& given, const std::vector<int>& nights) {
    std::vector<double> targets;
    for (const std::string& text : split(given.text, ',')) {
        const bool percent = text.ends_with('%');
        const std::optional<double> number =
            to_number(text.substr(0, text.size() - (percent ? 1 : 0)));
        targets.push_back(tidied(number.value_or(-1) / (percent ? 100 : 1)));
        if (targets.back() < 0 || targets.back() > 1) {
            throw InputError(
                fmt::format("{}: '{}' is not a rate such as 0.8 or 80%", given.place, text));
        }
    }
    if (targets.size() != nights.size()) {
        throw InputError(fmt::format(
            "{}: there {} for {}; give one for each, or choose nights with --nights", given.place,
            (targets.size() == 1 ? "is " : "are ") + counted(std::ssize(targets), "target"),
            nights_phrase(nights)));
    }
    return targets;
}

Lever& adjusted_lever(std::vector<Lever>& levers, const Game& game, std::string_view name) {
    const std::string key = game.setting(name).key;
    const auto lever =
        std::ranges::find(levers, key, [](const Lever& one) { return one.span.key; });
    if (lever == levers.end()) {
        throw InputError("that is not one of the parameters of --adjust");
    }
    return *lever;
}

void apply_step(std::vector<Lever>& levers, const Game& game, const std::string& text) {
    const std::vector<std::string> sides = split(text, '=');
    const std::optional<double> step = sides.size() == 2 ? to_number(sides[1]) : std::nullopt;
    if (!step || *step <= 0) {
        throw InputError("expected KEY=S, with a step above 0");
    }
    Lever& lever = adjusted_lever(levers, game, sides[0]);
    const Span& span = lever.span;
    if (!span.names.empty() || (span.steps() > 0 && *step != std::round(*step))) {
        throw InputError("a flag or a choice takes no step, and a whole number only a whole one");
    }
    if (std::ceil(span.range.low / *step - 1e-9) > std::floor(span.range.high / *step + 1e-9)) {
        throw InputError("no multiple of that lies in the range " + span.text());
    }
    lever.step = *step;
}

std::size_t add_rate_response(SolveGoal& goal, int night, const Mix& mix) {
    goal.goal.response_nights.push_back(night);
    goal.readers.emplace_back([night, mix](const Outcomes& outcomes, std::int64_t point) {
        return outcomes.rate(point, night, mix);
    });
    return goal.readers.size() - 1;
}

/// A rate cannot pass 0 or 1, so it needs no room to spare there.
Interval narrowed_band(Interval band, double most) {
    const double room = std::min(most, (band.high - band.low) / 2);
    return {band.low > 0 ? band.low + room : -1, band.high < 1 ? band.high - room + 1e-12 : 2};
}

void aim_at_bands(SolveGoal& goal, const SweepSpec& spec) {
    for (const int night : spec.nights) {
        for (const std::string& persona : spec.personas) {
            const Interval band = find_target(spec.game, persona)->nights[night - 1];
            goal.goal.aims.push_back(
                {add_rate_response(goal, night, {{persona}, {1}}),
                 {},
                 narrowed_band(band, 0.04),
                 narrowed_band(band, std::min(0.015, (band.high - band.low) / 4)),
                 0.005});
            goal.goal.aims.back().name =
                phrase(spec.game.words, "the band of {} bots on {level} {}", persona, night);
        }
    }
}

/// At least `spare` of room; a rate needs enough for its interval to be inside too. It outweighs
/// the targets, so that where they conflict it is they that give way.
Aim aim_with_room(std::size_t response, std::optional<std::size_t> less, double low, double spare) {
    return {response, less, {low + spare, 1e9}, {low + 0.75 * spare, 1e9}, spare / 8, 100};
}

void aim_at_check(SolveGoal& goal, const Game& game, const Check& check) {
    constexpr double rate_room = 0.045;
    constexpr double formula_room = 0.008;
    const bool is_formula = check.rule == CheckRule::sprint;
    for (const auto& group : is_formula ? decltype(check.groups)(1) : check.groups) {
        for (const auto& [from, to] : check.night_pairs) {
            const std::size_t first = add_rate_response(goal, from, Mix::of(game, group));
            const std::size_t second = add_rate_response(goal, to, Mix::of(game, group));
            goal.goal.aims.push_back(
                check.rule == CheckRule::harder
                    ? aim_with_room(first, second, 0, rate_room)
                    : aim_with_room(second, first, -check.high.value_or(0), rate_room));
        }
        for (const int night : check.compares_nights() ? std::vector<int>() : check.nights) {
            Check part = check;
            part.nights = {night};
            part.groups = {group};
            goal.goal.aims.push_back(
                aim_with_room(goal.readers.size(), {}, 0, is_formula ? formula_room : rate_room));
            goal.goal.response_nights.push_back(night);
            goal.readers.emplace_back([part](const Outcomes& outcomes, std::int64_t point) {
                return judge(part, outcomes, point).front().room;
            });
        }
    }
}

}  // namespace

std::vector<Lever> parse_levers(const Question& question, const SweepSpec& spec) {
    std::vector<Lever> levers;
    for (const Span& span : parse_spans(spec, question.all("--adjust"))) {
        levers.push_back({span, differs_by_night(spec.game.setting(span.key))});
    }
    if (levers.empty() || levers.size() > most_levers) {
        throw InputError(fmt::format(
            "name from 1 to {} parameters that may move, each as --adjust KEY=LO:HI", most_levers));
    }
    for (const bool per_night : {true, false}) {
        for (const Given& given : question.all(per_night ? "--per-night" : "--one-value")) {
            located(given.place,
                    [&] { adjusted_lever(levers, spec.game, given.text).per_night = per_night; });
        }
    }
    for (const Given& given : question.all("--step")) {
        located(given.place, [&] { apply_step(levers, spec.game, given.text); });
    }
    for (Lever& lever : levers) {
        lever.monotone = lever.per_night && question.has("--monotone");
    }
    if (question.has("--monotone") && std::ranges::none_of(levers, &Lever::monotone)) {
        throw InputError(
            "--monotone: no parameter is solved for each night; name one with --per-night");
    }
    return levers;
}

const RateTarget* find_target(const Game& game, const std::string& persona) {
    const auto found = std::ranges::find(game.targets, persona, &RateTarget::persona);
    return found != game.targets.end() ? &*found : nullptr;
}

SolveGoal parse_goal(const Question& question, const SweepSpec& spec) {
    const Mix mix = Mix::of(spec.game, spec.personas);
    const std::optional<Given> targets = question.one("--target");
    SolveGoal goal{{spec.nights}, {}, question.has("--bands")};
    if (goal.bands && (targets || question.has("--tolerance"))) {
        throw InputError(
            "--bands aims at the game's own bands, so it takes no --target or --tolerance");
    }
    for (const std::string& persona : spec.personas) {
        if (goal.bands && find_target(spec.game, persona) == nullptr) {
            throw InputError(fmt::format(
                "--bands: the game has no [targets.{}]; add them, or choose with --personas",
                persona));
        }
    }
    goal.targets = targets ? parse_rate_targets(*targets, spec.nights) : band_middles(spec, mix);
    goal.tolerance = number_option(question.one("--tolerance"), 0.03, {0.001, 0.5});
    if (goal.bands) {
        aim_at_bands(goal, spec);
        return goal;
    }
    for (std::size_t i = 0; i < spec.nights.size(); ++i) {
        const double target = goal.targets[i];
        goal.goal.aims.push_back({add_rate_response(goal, spec.nights[i], mix),
                                  {},
                                  {target, target},
                                  {target - goal.tolerance / 2, target + goal.tolerance / 2},
                                  goal.tolerance / 4});
    }
    return goal;
}

void aim_at_checks(SolveGoal& goal, const Game& game, const std::vector<Check>& checks) {
    for (const Check& check : checks) {
        const std::size_t first_aim = goal.goal.aims.size();
        aim_at_check(goal, game, check);
        for (Aim& aim : std::span(goal.goal.aims).subspan(first_aim)) {
            aim.name = fmt::format("the check \"{}\"", check.name);
        }
    }
}

}  // namespace aislelab
