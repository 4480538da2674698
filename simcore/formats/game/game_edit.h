#pragma once

#include "simcore/formats/files.h"
#include "simcore/tuning/game.h"

// Saving a tuned game. The user's text is changed only where a value changes, so that their
// comments and order stay.
namespace aislelab {

/// On every night, whatever their sources.
bool same_values(const Setting& a, const Setting& b);

/// The keys whose values differ between two tunings of one game.
std::vector<std::string> changed_keys(const Game& before, const Game& after);

/// A game file's text with these keys set as they are in `wanted`. Paths in it are relative to
/// `folder`.
std::string with_values(std::string text, const Path& folder, const Game& wanted,
                        const std::vector<std::string>& keys);

/// Writes `wanted` to `destination`, whole or not at all. `source` is the shipped name or the file
/// that it was loaded from: a file lends its text, as it is now, and a shipped game becomes the
/// `base`. Throws InputError for a destination among the shipped data.
void save_game(const std::string& source, const Path& destination, const Game& wanted,
               const std::vector<std::string>& keys);

}  // namespace aislelab
