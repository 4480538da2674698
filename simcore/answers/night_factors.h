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
    /// cannot be played on the other plan.
    std::vector<std::string> keys = {};
    /// Why it cannot matter here; empty if it can.
    std::string idle = {};

    [[nodiscard]] bool is_layout() const { return name == "layout"; }
};

/// The plan, if it differs, and then each value, for the sweep's game and personas.
std::vector<NightFactor> night_factors(const SweepSpec& spec, int from, int to);

}  // namespace aislelab
