#pragma once

#include "simcore/sim/run_state.h"

namespace aislelab {

/// Plays the next tick. Sleepers only coast through it. False when the run ended on it.
bool step(RunState& run, Driver& driver);

/// Plays to the end of `last_tick`, passing over the ticks on which all sleep. Everyone is awake on
/// that last one, so the state is then whole. False when the run has ended.
bool play_until(RunState& run, Driver& driver, int last_tick);

}  // namespace aislelab
