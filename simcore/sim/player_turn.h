#pragma once

#include "simcore/sim/run_state.h"

namespace aislelab {

/// One tick of a player who is awake: a new intent if one is due, and all that follows from it.
void play_player(RunState& run, PlayerSlot& slot, Driver& driver);

/// Ticks of a player who is asleep.
inline void coast_player(RunState& run, PlayerSlot& slot, int ticks) {
    slot.player.coast(slot.intent, ticks);
    run.objective.coast(slot, ticks);
    slot.trail.now.position = slot.player.body().position();
    slot.trail.now.facing = slot.player.facing();
}

}  // namespace aislelab
