#pragma once

#include <functional>

#include "simcore/sim/simulation.h"

// The true patrols of a level: what its hunters do while they sense nobody.
namespace aislelab {

/// Seconds between the moments at which patrols are looked at.
inline constexpr double patrol_sample_seconds = 0.1;

/// Whether a hunter does the same in every run until it senses someone. One on a leash follows the
/// player, and a guard with no post wanders.
bool has_fixed_patrol(const Hunter& hunter);

/// Plays the first `seconds` of a run with a player whom nobody can sense, and calls `visit` at
/// each sample with the time, until that returns false.
void watch_patrols(Simulation& night, const RunKey& key, double seconds,
                   const std::function<bool(double)>& visit);

}  // namespace aislelab
