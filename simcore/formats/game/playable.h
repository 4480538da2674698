#pragma once

#include "simcore/sim/run_state.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// Throws InputError, naming the cause, unless a run of this kind can be played on a night's plan,
/// with the game's objective and archetypes.
void check_playable(const Game& game, int night, RunKind kind);

}  // namespace aislelab
