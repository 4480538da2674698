#pragma once

#include "simcore/tuning/sweep_spec.h"

namespace aislelab {

/// One thing that differs between two nights.
struct NightFactor {
    /// `layout`, or a parameter's key.
    std::string name;
    /// "the plan", "chase range".
    std::string label;
    std::string from;
    std::string to;
    /// The keys to set to the other night's values, when it changes. For the layout, any that
    /// cannot be played on the other plan, or belong to something that only one plan has.
    std::vector<std::string> keys = {};
    /// Why it cannot matter here; empty if it can.
    std::string idle = {};

    [[nodiscard]] bool is_layout() const { return name == "layout"; }
};

/// Each of the two nights has the other's plan and steps, and its own values.
Game with_plans_swapped(const Game& game, int from, int to);

/// The plan with its steps, if they differ, and then each value, for the sweep's game and personas.
std::vector<NightFactor> night_factors(const SweepSpec& spec, int from, int to);

}  // namespace aislelab
