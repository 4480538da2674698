#pragma once

#include "simcore/sim/run_state.h"

// How a player leaves a run, and how a run ends.
namespace aislelab {

/// Takes a player out of the run, which ends if that decides it.
void retire(RunState& run, PlayerSlot& slot, Outcome fate);

void suffer_catches(RunState& run, PlayerSet caught);

/// `last` is the fate that decided it.
void end_run(RunState& run, Outcome last);

/// The last phase of a tick: catches, the alarm and the time limit.
inline void judge(RunState& run, PlayerSet caught) {
    if (caught != 0) {
        suffer_catches(run, caught);
    }
    if (!run.over && run.board.alarmed != 0 &&
        run.game.tuning.objective.ends_on == RunEnder::an_alarm) {
        end_run(run, Outcome::alarm);
    }
    if (!run.over && run.game.tick >= run.last_tick) {
        end_run(run, Outcome::timeout);
    }
}

}  // namespace aislelab
