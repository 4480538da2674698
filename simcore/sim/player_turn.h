#pragma once

#include "simcore/sim/run_state.h"

namespace aislelab {

/// An intent that differs from the last wakes the player, unless it only turns them.
void ask_for_intent(RunState& run, PlayerSlot& slot, Driver& driver);

/// One tick of a player who is awake: their move, and all that follows from it.
void play_player(RunState& run, PlayerSlot& slot);

/// Ticks of a player who is asleep.
inline void coast_player(RunState& run, PlayerSlot& slot, int ticks) {
    slot.player.coast(ticks);
    run.objective.coast(slot, ticks);
    slot.trail.now.position = slot.player.body().position();
    slot.trail.now.facing = slot.player.facing();
}

}  // namespace aislelab
