#pragma once

#include "simcore/rules/game_state.h"

namespace aislelab {

/// Players opening, unlocking and shutting doors. Which doors are shut is in Surroundings.
class Doors {
public:
    void start() { ticks_at_door_ = {}; }

    /// Whether the player is opening one.
    [[nodiscard]] bool holds(const PlayerSlot& slot) const {
        return ticks_at_door_[slot.index] > 0;
    }

    /// Call after the player has moved from `before`. False if a shut door has put them back.
    [[gnu::noinline]] bool pass(GameState& game, PlayerSlot& slot, const Body& before) {
        int& ticks = ticks_at_door_[slot.index];
        const Square door = game.world.shut_door_on_the_way(before.square(), slot.square());
        if (door == no_square) {
            ticks = 0;
            return true;
        }
        slot.player.put_back(before);
        const TeamTuning& times = game.tuning.team;
        const bool locked = game.world.is_locked(door);
        if (++ticks >= game.ticks(times.door_time + (locked ? times.unlock_time : 0)) &&
            (!locked || has_key(game, slot, door))) {
            if (locked) {
                game.log->note(slot.index, EventKind::door_unlocked, game.terrain.at(door).door);
            }
            game.world.set_shut(door, false);
            game.disturb();
            game.log->note(slot.index, EventKind::door_opened);
        }
        return false;
    }

    /// Shuts an open door beside the player. Nobody may be standing in it.
    static void shut(GameState& game, const PlayerSlot& slot, Square door) {
        if (game.terrain.at(door).door >= 0 && !game.world.is_shut(door) &&
            game.terrain.are_adjacent(slot.square(), door)) {
            game.world.set_shut(door, true);
            game.disturb();
            game.log->note(slot.index, EventKind::door_shut);
        }
    }

private:
    static bool has_key(const GameState& game, const PlayerSlot& slot, Square door) {
        const PlanParts& parts = game.grid().parts();
        const auto key = std::ranges::find(
            parts.pickups, parts.doors[game.terrain.at(door).door].key, &Spot::name);
        return key != parts.pickups.end() &&
               ((slot.carries >> static_cast<unsigned>(key - parts.pickups.begin())) & 1U) != 0;
    }

    std::array<int, most_players> ticks_at_door_{};
};

}  // namespace aislelab
