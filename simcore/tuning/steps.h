#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "simcore/tuning/assignment.h"
#include "simcore/tuning/parameter.h"

// The objective's steps, and the effects of steps and pickups.
namespace aislelab {

namespace limits {
inline constexpr int steps = 32;
/// Of one step or pickup.
inline constexpr int effects = 32;
inline constexpr int polygon_points = 64;
}  // namespace limits

/// A change to a parameter in the middle of a run.
struct Effect {
    /// As in the table, or `hunters.NAME.*`.
    std::string key;
    Operator op = Operator::set;
    const Parameter* parameter = nullptr;
    /// Empty if it changes the general value and every hunter's own.
    std::string archetype = {};
    /// Only once resolved for a night. A Game keeps it as a setting, so that it can be swept.
    double operand = 0;

    /// The result is held within the parameter's limits.
    void apply(Tuning& tuning) const;

    friend bool operator==(const Effect&, const Effect&) = default;
};

enum class StepAction : std::uint8_t { take, use, reach };
inline constexpr std::array<std::string_view, 3> step_action_names{"take", "use", "reach"};

struct Step {
    std::string name;
    StepAction action{};
    /// The name of a pickup, a thing to use or an area, by its action.
    std::string at;
    /// The names of the steps that must be done first.
    std::vector<std::string> after = {};
    /// The nights that have it, if not all do.
    std::optional<std::vector<int>> nights = std::nullopt;
    /// They hold from when it is done.
    std::vector<Effect> sets = {};
    /// "FILE:LINE: KEY", for errors.
    std::string origin = {};
    /// Only once resolved for a night.
    double seconds = 0;
    double noise = 0;
    bool is_in_play = true;

    [[nodiscard]] bool is_on(int night) const {
        return !nights || std::ranges::count(*nights, night) > 0;
    }

    friend bool operator==(const Step& a, const Step& b) {
        return a.name == b.name && a.action == b.action && a.at == b.at && a.after == b.after &&
               a.nights == b.nights && a.sets == b.sets;
    }
};

/// What a pickup of this name does, on any plan.
struct PickupRule {
    std::string name;
    std::vector<Effect> while_carried = {};

    friend bool operator==(const PickupRule&, const PickupRule&) = default;
};

/// What can be set for each step. The keys are the last part of `objective.steps.NAME.*`.
std::span<const Parameter> step_table();

/// The row that an effect's number is checked against.
const Parameter& operand_parameter(const Parameter& changed, Operator op);

/// The starts of the keys of a step's settings and of a pickup's, with their last dot.
std::string step_prefix(std::string_view step);
std::string pickup_prefix(std::string_view pickup);

/// Whether the key is `objective.steps.*` or `pickups.*`.
bool is_objective_key(std::string_view key);

}  // namespace aislelab
