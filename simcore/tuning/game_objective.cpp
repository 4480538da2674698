// The part of Game that deals in steps, pickups and their effects.
#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/tuning/game.h"

namespace aislelab {
namespace {

/// These give a run its form, or belong to the bots or the measures.
bool is_fixed_in_a_run(std::string_view key) {
    constexpr std::array<std::string_view, 15> starts{"sim.",
                                                      "world.",
                                                      "bot.",
                                                      "measure.",
                                                      "sensing.",
                                                      "team.size",
                                                      "team.latency",
                                                      "team.grace",
                                                      "shift.items",
                                                      "objective.scan",
                                                      "hunter.pursuit",
                                                      "blackout.count",
                                                      "blackout.shortest_wait",
                                                      "blackout.longest_wait",
                                                      "vision.seal_diagonals"};
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return key.starts_with(start); });
}

/// The names along a circle of `after` that passes through the last of `path`; empty if none does.
std::vector<std::string> circle_from(const std::vector<Step>& steps, std::vector<std::string>& path,
                                     std::vector<std::string>& cleared) {
    for (const std::string& before : std::ranges::find(steps, path.back(), &Step::name)->after) {
        if (const auto again = std::ranges::find(path, before); again != path.end()) {
            std::vector<std::string> circle(again, path.end());
            circle.push_back(before);
            return circle;
        }
        if (std::ranges::count(cleared, before) == 0) {
            path.push_back(before);
            if (auto circle = circle_from(steps, path, cleared); !circle.empty()) {
                return circle;
            }
            path.pop_back();
        }
    }
    cleared.push_back(path.back());
    return {};
}

}  // namespace

void Effect::apply(Tuning& tuning) const {
    double value = apply_operator(op, parameter->binding.load(tuning), operand);
    value = parameter->kind() == ValueKind::whole ? std::round(value) : value;
    parameter->binding.store(tuning,
                             std::clamp(value, parameter->limits.low, parameter->limits.high));
}

std::string step_prefix(std::string_view step) {
    return fmt::format("objective.steps.{}.", step);
}

std::string pickup_prefix(std::string_view pickup) {
    return fmt::format("pickups.{}.", pickup);
}

bool is_objective_key(std::string_view key) {
    return key.starts_with("objective.steps.") || key.starts_with("pickups.");
}

void Game::clear_steps() {
    steps_.clear();
    std::erase_if(settings_,
                  [](const Setting& old) { return old.key.starts_with("objective.steps."); });
}

void Game::reorder_step_nights(const std::vector<int>& nights) {
    for (Step& step : steps_) {
        std::vector<int> own;
        for (int place = 0; place < std::ssize(nights); ++place) {
            if (step.is_on(nights[place])) {
                own.push_back(place + 1);
            }
        }
        step.nights = step.nights ? std::optional(own) : std::nullopt;
    }
}

void Game::define_step(Step step) {
    check_name(step.name, "step");
    if (std::ranges::count(steps_, step.name, &Step::name) > 0) {
        throw InputError(fmt::format("an earlier step is named '{}' too", step.name));
    }
    if (steps_.size() == limits::steps) {
        throw InputError(fmt::format("there are more steps than the limit of {}", limits::steps));
    }
    for (const Parameter& field : step_table()) {
        add_setting(step_prefix(step.name).append(field.key), field);
    }
    steps_.push_back(std::move(step));
}

void Game::check_step_order() const {
    std::vector<std::string> names;
    std::ranges::transform(steps_, std::back_inserter(names), &Step::name);
    for (const Step& step : steps_) {
        for (const std::string& before : step.after) {
            if (std::ranges::count(names, before) == 0) {
                throw InputError(
                    fmt::format("{}: step '{}' comes after '{}', and there is no such step{}",
                                step.origin, step.name, before, suggestion(before, names)));
            }
        }
    }
    std::vector<std::string> cleared;
    for (const Step& step : steps_) {
        std::vector<std::string> path{step.name};
        if (const auto circle = circle_from(steps_, path, cleared); !circle.empty()) {
            throw InputError(fmt::format("{}: the steps wait on each other in a circle: {}",
                                         std::ranges::find(steps_, circle[0], &Step::name)->origin,
                                         join(circle, " after ")));
        }
    }
}

void Game::define_pickup(std::string_view pickup_name) {
    check_name(pickup_name, "pickup");
    std::erase_if(pickups_, [&](const PickupRule& old) { return old.name == pickup_name; });
    std::erase_if(settings_, [&](const Setting& old) {
        return old.key.starts_with(pickup_prefix(pickup_name));
    });
    if (pickups_.size() == limits::pickups) {
        throw InputError(
            fmt::format("there are more pickups than the limit of {}", limits::pickups));
    }
    pickups_.push_back({std::string(pickup_name)});
}

void Game::add_step_effect(std::string_view text, Source source) {
    add_effect(steps_.back().sets, step_prefix(steps_.back().name) + "sets.", text, source);
}

void Game::add_pickup_effect(std::string_view text, Source source) {
    add_effect(pickups_.back().while_carried,
               pickup_prefix(pickups_.back().name) + "while_carried.", text, source);
}

void Game::add_effect(std::vector<Effect>& effects, const std::string& prefix,
                      std::string_view text, Source source) {
    const Assignment change = parse_assignment(*this, text);
    const Parameter& parameter = *setting(change.key).parameter;
    if (parameter.binding.store == nullptr || is_objective_key(change.key) ||
        is_fixed_in_a_run(parameter.key)) {
        throw InputError(fmt::format("{} cannot change during a run", change.key));
    }
    const std::string kind = is_archetype_key(change.key) ? split(change.key, '.')[1] : "";
    if (!kind.empty() && std::ranges::count(archetypes_, kind) == 0) {
        throw InputError(fmt::format("the game has no [hunters.{}]", kind));
    }
    if (parameter.is_category() && change.op != Operator::set) {
        throw InputError(
            fmt::format("{} is not a number, and cannot be shifted or scaled", change.key));
    }
    if (std::ranges::count(effects, change.key, &Effect::key) > 0) {
        throw InputError(fmt::format("an earlier effect in this list changes {} too", change.key));
    }
    if (effects.size() == limits::effects) {
        throw InputError(
            fmt::format("there are more effects than the limit of {}", limits::effects));
    }
    add_setting(prefix + change.key, operand_parameter(parameter, change.op));
    assign({prefix + change.key, Operator::set, change.values}, source);
    effects.push_back({change.key, change.op, &parameter, kind});
}

void Game::resolve_objective(Roster& roster, int night) const {
    const auto value = [&](const std::string& key) { return find(key)->on(night).value; };
    const auto resolve_all = [&](std::vector<Effect>& effects, const std::string& prefix) {
        for (Effect& effect : effects) {
            effect.operand = value(prefix + effect.key);
        }
    };
    roster.steps = steps_;
    for (Step& step : roster.steps) {
        const std::string prefix = step_prefix(step.name);
        step.is_in_play = step.is_on(night);
        step.seconds = value(prefix + "seconds");
        step.noise = value(prefix + "noise");
        resolve_all(step.sets, prefix + "sets.");
    }
    roster.pickups = pickups_;
    for (PickupRule& pickup : roster.pickups) {
        resolve_all(pickup.while_carried, pickup_prefix(pickup.name) + "while_carried.");
    }
}

}  // namespace aislelab
