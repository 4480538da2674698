#pragma once

#include "simcore/sim/run_state.h"

// How a player leaves a run, and how a run ends.
namespace aislelab {

/// Takes a player out of the run, which ends if that decides it.
void retire(RunState& run, PlayerSlot& slot, Outcome fate);

/// These players have been caught, or have set off an alarm that loses the run. Each respawns or is
/// out of it, by the game's rules.
void fail(RunState& run, PlayerSet players, Outcome failure);

/// Those whom an alarmed hunter attends to.
PlayerSet players_found(const RunState& run);

/// `last` is the fate that decided it.
void end_run(RunState& run, Outcome last);

/// The last phase of a tick: catches, the alarm and the time limit.
inline void judge(RunState& run, PlayerSet caught) {
    if (caught != 0) {
        fail(run, caught, Outcome::caught);
    }
    if (!run.over && run.board.alarmed != 0 &&
        run.game.tuning.objective.ends_on == RunEnder::an_alarm) {
        fail(run, players_found(run), Outcome::alarm);
    }
    if (!run.over && run.game.tick >= run.last_tick) {
        end_run(run, Outcome::timeout);
    }
}

}  // namespace aislelab
