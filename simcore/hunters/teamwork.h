#pragma once

#include <span>

#include "simcore/hunters/hunter.h"

// What involves all the hunters at once, besides the radio and reinforcements.
namespace aislelab {

/// Takes down the first hunter that is in the player's reach, has its back to them and is not
/// chasing. Those near it start a search. False if there is none.
bool take_down(GameState& game, std::span<Hunter> hunters, const PlayerSlot& slot);

/// Spreads the search map, and clears what any hunter sees of it. Call at the end of each tick on
/// which one searches by it.
void renew_search_map(const GameState& game, Blackboard& board, std::span<const Hunter> hunters);

}  // namespace aislelab
