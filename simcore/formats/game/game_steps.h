#pragma once

#include "simcore/formats/document.h"
#include "simcore/tuning/game.h"

// A game file's [[objective.steps]], [pickups.NAME] and sight polygons.
namespace aislelab {

/// Whether a value is one of those that this file reads, and not a parameter.
bool is_read_with_steps(const Node& value);

/// Call once the game has its archetypes. A list of steps replaces the inherited one, and a list of
/// effects that of its pickup. `source` labels the numbers.
void read_objective(const Node& root, Source source, Game& game);

/// The tables of steps and pickups, with the values that the game has now.
std::string objective_text(const Game& game);

/// The text of a game file, which now gives `written`, with its own steps and pickups changed to
/// have the values of `wanted`. Inherited steps are copied in if their nights differ.
std::string with_objective(std::string text, const Game& written, const Game& wanted);

/// The line `vision.polygon = ...` of an archetype, or of the general values if that is empty.
/// Empty if it has none.
std::string polygon_text(const Game& game, const std::string& archetype);

}  // namespace aislelab
