#pragma once

#include "simcore/formats/files.h"
#include "simcore/tuning/game.h"

// Comparing and changing games, and putting a change into a game file's text. The text is changed
// only where a value changes, so that the user's comments and order stay.
namespace aislelab {

/// On every night, whatever their sources.
bool same_values(const Setting& a, const Setting& b);

/// The keys whose values differ between two states of one game. A step or an effect that one of
/// them lacks is left out, and an archetype that it lacks has the general values there.
std::vector<std::string> changed_keys(const Game& before, const Game& after);

/// As many nights, with the same plans under the same names.
bool same_plans(const Game& a, const Game& b);

/// Whether setting values is enough to make the one play as the other.
bool differ_only_in_values(const Game& a, const Game& b);

/// The same plans, objective, values and targets, whatever the two are called.
bool same_tuning(const Game& a, const Game& b);

/// A game of these nights of `game`, each with its plan, values and targets. One may be repeated or
/// left out. Throws InputError for none, or too many.
Game with_nights(const Game& game, const std::vector<int>& nights);

/// Night i + 1 takes the plan of night `nights[i]`, with the steps that are at its places, and
/// keeps its own values. There is an entry for each night.
Game with_plans_of(const Game& game, const std::vector<int>& nights);

/// The nights whose plans place a hunter of this kind or name. Empty stands for the usual kind.
std::vector<int> nights_with_hunter(const Game& game, std::string_view kind_or_name);

/// The text with an entry for each of `wanted`'s nights in every list that goes by night.
std::string with_list_lengths(std::string text, const Game& wanted);

/// The text with the archetypes, objective, values and targets of `wanted`, which has as many
/// nights. Paths in it are relative to `folder`.
std::string with_values(std::string text, const Path& folder, Game wanted);

}  // namespace aislelab
