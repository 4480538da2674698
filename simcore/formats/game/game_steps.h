#pragma once

#include "simcore/formats/document.h"
#include "simcore/tuning/game.h"

// A game file's [[objective.steps]], [pickups.NAME] and sight polygons.
namespace aislelab {

/// Whether a value is one of those that this file reads, and not a parameter.
bool is_read_with_steps(const Node& value);

/// Gives a setting its old label on each night on which it has its old value.
void keep_labels_of(const Setting& old, Game& game);

/// Call once the game has its archetypes. A list of steps replaces the inherited one, and a list of
/// effects that of its pickup. `source` labels the numbers that are not the inherited ones.
void read_objective(const Node& root, Source source, Game& game);

/// The tables of steps and pickups, with the values that the game has now.
std::string objective_text(const Game& game);

/// Each as a file gives it, such as `light.level=0.3`. `prefix` starts the keys of their numbers.
std::vector<std::string> effect_texts(const Game& game, const std::vector<Effect>& effects,
                                      const std::string& prefix);

/// The same steps, and the same effects of pickups, whatever their numbers.
bool same_objective(const Game& a, const Game& b);

/// The text less the keys that set the numbers of inherited steps and effects, which cannot stand
/// once those are replaced or gone.
std::string without_inherited_numbers(std::string text);

/// The text of a game file, which now gives `written`, with the steps and pickups of `wanted`.
/// Inherited steps are copied in if they differ in more than their numbers.
std::string with_objective(std::string text, const Game& written, const Game& wanted);

/// The line `vision.polygon = ...` of an archetype, or of the general values if that is empty.
/// Empty if it has none.
std::string polygon_text(const Game& game, const std::string& archetype);

}  // namespace aislelab
