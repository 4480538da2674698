#pragma once

#include <span>

#include "simcore/hunters/hunter.h"

namespace aislelab {

/// Players in hiding places, whom no hunter senses, and the hunters who find them there.
class Hiding {
public:
    void start(Random random) {
        random_ = random;
        stays_ = {};
        hidden_ = 0;
    }

    /// Call for a player who is awake, after they have moved. A hunter that has noticed them as
    /// they go in finds them at once.
    void update(GameState& game, std::vector<Hunter>& hunters, PlayerSlot& slot, Motion motion) {
        if (slot.intent.hide || stays_[slot.index].place >= 0) {
            follow(game, hunters, slot, motion);
        }
    }

    /// Call once the hunters have moved.
    void search(GameState& game, std::vector<Hunter>& hunters) {
        for (PlayerSet left = hidden_; left != 0; left &= left - 1) {
            search_for(game, hunters, game.players[std::countr_zero(left)]);
        }
    }

    [[nodiscard]] bool hides(const PlayerSlot& slot) const {
        return (hidden_ & only_player(slot.index)) != 0;
    }

private:
    struct Stay {
        /// Among the plan's hiding places; -1 if they are in none. One who has been found stays in
        /// it, exposed, until they leave its square.
        int place = -1;
        /// Those who have had their try.
        HunterSet tried = 0;
    };

    void follow(GameState& game, std::span<Hunter> hunters, PlayerSlot& slot, Motion motion);
    void search_for(GameState& game, std::span<Hunter> hunters, PlayerSlot& slot);
    void expose(GameState& game, Hunter& finder, PlayerSlot& slot);

    Random random_;
    std::array<Stay, most_players> stays_;
    PlayerSet hidden_ = 0;
};

}  // namespace aislelab
