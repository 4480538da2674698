#pragma once

#include "simcore/formats/document.h"
#include "simcore/tuning/game.h"

// The parts of a game file that are words: `[words]` and `[[barks]]`.
namespace aislelab {

/// Changes those that the table gives.
void read_words(const Node& table, GameWords& words);

/// The game's archetypes must have been defined.
std::vector<Bark> read_barks(const Game& game, const Node& list);

/// Both as tables of a game file; empty for a game with the usual words and no barks.
std::string words_and_barks_text(const Game& game);

}  // namespace aislelab
