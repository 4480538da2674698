#pragma once

#include "simcore/formats/document.h"
#include "simcore/tuning/game.h"

// The `[targets]` table of a game file.
namespace aislelab {

/// The game's targets, with those of the table in place of any for the same persona. An empty table
/// clears them all, and an empty one for a persona clears that persona's.
std::vector<RateTarget> read_targets(const Game& game, const Node& table);

/// Empty for a game with no targets.
std::string targets_text(const Game& game);

}  // namespace aislelab
