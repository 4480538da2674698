#pragma once

#include "simcore/bots/player_sight.h"
#include "simcore/rules/game_state.h"

namespace aislelab {

class Hunter;
struct RunState;

/// Works out what a player can know.
class Observer {
public:
    explicit Observer(const GameState& game);

    /// Call when the game's values have changed.
    void retune(const Tuning& tuning);
    /// Call at the start of a run, and whenever a task is done or undone.
    void note_progress(const RunState& run);

    /// At the start of the tick being played. It holds until the next call.
    const Observation& observe(const RunState& run, const PlayerSlot& slot);

private:
    void observe_hunters(const RunState& run, const PlayerSlot& slot);
    void observe_cue(const Hunter& hunter, const PlayerSlot& slot, Vec2 offset);
    void observe_props(const GameState& game);

    PlayerSight sight_;
    Range earshot_;
    double tick_seconds_ = 0;
    Observation observation_;
    StealthView view_;
};

}  // namespace aislelab
