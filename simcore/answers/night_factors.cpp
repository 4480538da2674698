#include "simcore/answers/night_factors.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/sweep_options.h"
#include "simcore/tuning/idle.h"

namespace aislelab {
namespace {

/// A `bot.*` key would also overwrite the personas' own values, so it is set for each that has
/// none.
std::vector<std::string> keys_to_set(const SweepSpec& spec, const Setting& setting) {
    if (!setting.key.starts_with("bot.")) {
        return {setting.key};
    }
    std::vector<std::string> keys;
    for (const std::string& persona : spec.personas) {
        const std::string key =
            spec.game.setting(fmt::format("personas.{}.{}", persona, setting.key)).key;
        if (std::ranges::count(spec.game.settings(), key, &Setting::key) == 0) {
            keys.push_back(key);
        }
    }
    return keys;
}

/// Whether each night's plan can be played with the other night's value.
bool suits_both_plans(SweepSpec spec, const Setting& setting, int from, int to) {
    spec.nights = {std::min(from, to), std::max(from, to)};
    spec.axes = {{setting.key, Operator::set, {setting.on(from).value, setting.on(to).value}}};
    try {
        check_plans_along_axes(spec);
    } catch (const InputError&) {
        return false;
    }
    return true;
}

/// Whether the night has the step, pickup or hunter that the key is a value of; true for any other
/// key.
bool has_owner_of(const Game& game, const std::string& key, int night) {
    const std::vector<std::string> parts = split(key, '.');
    if (is_archetype_key(key)) {
        return std::ranges::count(nights_with_hunter(game, parts[1]), night) > 0;
    }
    if (parts[0] == "pickups") {
        return std::ranges::count(game.layout(night)->parts.pickups, parts[1], &Spot::name) > 0;
    }
    return !is_objective_key(key) ||
           std::ranges::find(game.steps(), parts[2], &Step::name)->is_on(night);
}

/// Nothing if the two nights have the same plan and steps.
std::optional<NightFactor> plan_factor(const Game& game, int from, int to) {
    Layout renamed = *game.layout(to);
    renamed.name = game.layout(from)->name;
    const bool plans_differ = renamed != *game.layout(from);
    const bool steps_differ = std::ranges::any_of(
        game.steps(), [&](const Step& step) { return step.is_on(from) != step.is_on(to); });
    if (!plans_differ && !steps_differ) {
        return std::nullopt;
    }
    const char* with_steps = plans_differ ? "the plan with its objective" : "the objective";
    return NightFactor{"layout", steps_differ ? with_steps : "the plan", game.layout(from)->name,
                       game.layout(to)->name};
}

/// Another factor may wake a value, as a plan with doors does door times; so both nights count.
std::string idle_on_the_way(const Game& game, const std::string& key, int from, int to) {
    const Game swapped = with_plans_swapped(game, from, to);
    const std::array nights{from, to};
    return idle_reason(swapped, key, nights).empty() ? "" : idle_reason(game, key, nights);
}

}  // namespace

Game with_plans_swapped(const Game& game, int from, int to) {
    std::vector<int> nights(game.night_count());
    std::iota(nights.begin(), nights.end(), 1);
    std::swap(nights[from - 1], nights[to - 1]);
    return with_plans_of(game, nights);
}

std::vector<NightFactor> night_factors(const SweepSpec& spec, int from, int to) {
    const Game& game = spec.game;
    std::vector<NightFactor> factors;
    const std::optional<NightFactor> plan = plan_factor(game, from, to);
    if (plan) {
        factors.push_back(*plan);
    }
    for (const Setting& setting : game.settings()) {
        if (setting.on(from).value == setting.on(to).value) {
            continue;
        }
        if (plan && (has_owner_of(game, setting.key, from) != has_owner_of(game, setting.key, to) ||
                     !suits_both_plans(spec, setting, from, to))) {
            factors.front().keys.push_back(setting.key);
            continue;
        }
        NightFactor& factor = factors.emplace_back(
            NightFactor{setting.key, plain_name(game, setting.key), value_text(setting, from),
                        value_text(setting, to), keys_to_set(spec, setting)});
        if (factor.keys.empty() ||
            (is_persona_key(setting.key) &&
             std::ranges::count(spec.personas, split(setting.key, '.')[1]) == 0)) {
            factor.idle = "none of these personas uses it";
        } else {
            factor.idle = idle_on_the_way(game, setting.key, from, to);
        }
    }
    return factors;
}

}  // namespace aislelab
