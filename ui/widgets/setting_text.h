#pragma once

#include "simcore/tuning/game.h"

// A game's values in words.
namespace aislelab {

/// "Chase speed"; for one's own value, "novice: reaction time"; for an effect, "gold: walk speed
/// ×".
std::string setting_label(const Game& game, const Setting& setting);

/// "4.5 m/s", or "8, 9, 10 m" when the nights differ.
std::string setting_values(const Setting& setting);

/// A line for each value that differs between two states of a game, on the nights that both have:
/// "Chase range from 10 to 5 m on night 3".
std::vector<std::string> value_changes(Game before, Game after);

}  // namespace aislelab
