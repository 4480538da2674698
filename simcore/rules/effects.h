#pragma once

#include <vector>

#include "simcore/rules/game_state.h"
#include "simcore/rules/task.h"

namespace aislelab {

/// The values in effect as steps are done and pickups carried. Steps apply in the game's order, and
/// then pickups in theirs, whatever the order of play.
class Effects {
public:
    explicit Effects(const Tuning& tuning);

    /// Whether the game has any.
    [[nodiscard]] bool exist() const { return exist_; }

    /// Sets the game's values, every archetype's and each player's body from the tasks that are
    /// done. A pickup changes only the body of the player who carries it.
    void apply(GameState& game, std::span<const Task> tasks);

    /// Those of archetype_number() 1 and up. They stay where they are in memory.
    [[nodiscard]] std::span<const Tuning> archetypes() const { return archetypes_; }

private:
    Tuning base_;
    std::vector<Tuning> archetypes_;
    bool exist_ = false;
};

}  // namespace aislelab
