#pragma once

#include "simcore/hunters/hiding.h"
#include "simcore/hunters/radio.h"
#include "simcore/hunters/reinforcements.h"
#include "simcore/rules/cans.h"
#include "simcore/rules/checkpoints.h"
#include "simcore/rules/doors.h"
#include "simcore/rules/effects.h"
#include "simcore/rules/lights.h"
#include "simcore/rules/objective.h"
#include "simcore/sim/observer.h"
#include "simcore/sim/recorder.h"
#include "simcore/sim/run_key.h"

namespace aislelab {

/// A full run has a list, blackouts, cans that topple and a time limit. A drill has none of them.
enum class RunKind : std::uint8_t { full, drill };

/// Everything about a run. It serves any number of runs, one after another, and allocates only when
/// it is constructed.
struct RunState {
    /// Keeps a reference to the floor, whose plan has one start and at least one hunter.
    RunState(const Floor& floor, const Tuning& tuning);

    GameState game;
    Blackboard board;
    std::vector<Hunter> hunters;

    // The rules.
    Objective objective;
    Effects effects;
    Checkpoints checkpoints;
    Hiding hiding;
    Lights lights;
    Cans cans;
    Doors doors;
    Decoys decoys;
    Radio radio;
    Reinforcements reinforcements;

    Observer observer;
    Recorder recorder;
    RunKind kind = RunKind::full;
    int last_tick = 0;
    /// Those of the hunters, by index: each has one for a leash and one for a guard.
    std::vector<std::pair<Random, Random>> hunter_streams;
    /// The objective's count of changes when effects were last applied.
    int effects_applied_at = 0;
    /// The last tick on which the hunters had their turn.
    int hunters_played_on = 0;
    /// By player: sounds that a drill has them make on the next tick.
    std::array<SoundSet, most_players> staged_sounds{};
    bool over = false;
};

void start_run(RunState& run, const RunKey& key, RunKind kind);

/// Puts every hunter at its post, as at the start.
void place_hunters(RunState& run);

/// Brings all values into line with the tasks that are done. The hunters must not be in mid-tick.
void apply_effects(RunState& run);

/// Puts a player on a square as they would start: rested, still, and with no intent.
void place_player(RunState& run, PlayerSlot& slot, Square square);

}  // namespace aislelab
