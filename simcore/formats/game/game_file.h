#pragma once

#include "simcore/formats/document.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// Loads a shipped game by name, or a game file relative to `folder`, with all that it inherits.
Game load_game(std::string_view name_or_path, const Path& folder = {});

/// Reads a game from text. Paths in it are relative to `folder`; `file` names it in errors.
Game parse_game(std::string_view text, const std::string& file, const Path& folder = {});

/// A game file that inherits nothing and names no other file, and reads back as the same game.
std::string game_text(const Game& game);

/// The table's leaves, less the empty tables that are sections, such as `[hunter]`. Any other empty
/// table stays, to be refused. A key is what follows `prefix`.
std::vector<const Node*> values_in(const Node& table, std::string_view prefix = {});

/// The assignment that a value in a file stands for, given the key that it sets.
Assignment read_assignment(const Game& game, std::string_view key, const Node& value);

/// Reads a plan that is written inside a TOML file.
Layout read_inline_layout(const Game& game, const Node& plan, std::string name);

}  // namespace aislelab
