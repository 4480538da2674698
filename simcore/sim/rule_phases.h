#pragma once

#include "simcore/hunters/teamwork.h"
#include "simcore/sim/run_state.h"

// Where each rule module has its turn.
namespace aislelab {

/// Call once the players and hunters are in their places.
inline void start_rules(RunState& run, const RunKey& key) {
    const GameState& game = run.game;
    const bool is_full = run.kind == RunKind::full;
    run.lights.start(game, is_full ? game.tuning.blackout.count : 0, key.stream(Purpose::blackout));
    run.cans.start(game, is_full, key.stream(Purpose::cans));
    run.hiding.start(key.stream("hiding"));
    run.checkpoints.start();
    run.doors.start();
    run.decoys.start();
}

inline void apply_rules_before_players(RunState& run) {
    run.lights.update(run.game);
}

/// For a player who is awake, after their move; they always are on entering a square. Returns the
/// sounds that they make on this tick alone.
inline SoundSet apply_rules_to_player(RunState& run, PlayerSlot& slot, Motion motion,
                                      bool entered_square) {
    run.checkpoints.touch(run.game, slot, run.objective.changes());
    run.hiding.update(run.game, run.hunters, slot, motion);
    return entered_square ? run.cans.enter(run.game, slot, motion) : 0;
}

inline void apply_rules_before_hunters(RunState& run) {
    run.decoys.update(run.game);
}

inline void apply_rules_after_hunters(RunState& run) {
    run.hiding.search(run.game, run.hunters);
    run.reinforcements.update(run.game, run.board, run.hunters);
    if (run.board.on_the_map != 0) {
        renew_search_map(run.game, run.board, run.hunters);
    }
}

}  // namespace aislelab
