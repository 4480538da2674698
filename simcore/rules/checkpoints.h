#pragma once

#include "simcore/rules/game_state.h"

namespace aislelab {

/// Where each player comes back after a failure.
class Checkpoints {
public:
    struct Save {
        /// Among the plan's checkpoints; -1 for the start.
        int checkpoint = -1;
        /// What was done by this tick is kept.
        int tick = 0;
        int progress = 0;
    };

    void start() { saves_ = {}; }

    /// Call for a player who is awake. `progress` changes whenever a task is done.
    void touch(GameState& game, const PlayerSlot& slot, int progress) {
        const std::vector<Checkpoint>& places = game.grid().parts().checkpoints;
        if (places.empty() || game.tuning.objective.on_failure != OnFailure::checkpoint) {
            return;
        }
        const auto found = std::ranges::find_if(places, [&](const Checkpoint& place) {
            return place.contains(game.grid().coord(slot.square()));
        });
        const Save now{static_cast<int>(found - places.begin()), game.tick, progress};
        Save& last = saves_[slot.index];
        if (found != places.end() &&
            (now.checkpoint != last.checkpoint || progress != last.progress)) {
            last = now;
            game.log->note(slot.index, EventKind::checkpoint_reached, now.checkpoint);
        }
    }

    /// The player has come back to their save, and this is the progress that they come back with.
    void resume(const PlayerSlot& slot, int progress) { saves_[slot.index].progress = progress; }

    [[nodiscard]] const Save& save_of(const PlayerSlot& slot) const { return saves_[slot.index]; }
    [[nodiscard]] Square square_of(const Grid& grid, const PlayerSlot& slot) const {
        const int checkpoint = save_of(slot).checkpoint;
        return checkpoint < 0 ? grid.markers().starts.front()
                              : grid.square(grid.parts().checkpoints[checkpoint].at);
    }

private:
    std::array<Save, most_players> saves_;
};

}  // namespace aislelab
