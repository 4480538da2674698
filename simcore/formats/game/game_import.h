#pragma once

#include "simcore/formats/document.h"
#include "simcore/tuning/game.h"

// A game's `[import]`, and the plans that it reads from files.
namespace aislelab {

/// Adds the table's rules to those that the game has inherited. The game has its fixtures.
void read_import_rules(const Node& table, Game& game);

/// Empty for a game that has no rules.
std::string import_rules_text(const ImportRules& rules);

/// The plan of an entry of `layouts`: a file's name, or a table that has a `file`.
Layout import_layout_entry(const Node& entry, const Game& game, const Path& folder);

}  // namespace aislelab
