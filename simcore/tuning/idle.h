#pragma once

#include <map>
#include <span>
#include <string>

#include "simcore/tuning/sweep_spec.h"

// Values that cannot matter in a game, such as a cone's angle under another shape. Whatever is
// called idle is sure to change no run. A value that is not may still happen to change none.
namespace aislelab {

/// Why each of the game's settings that is idle on all of these nights is so, by key. With no
/// nights, on all of the game's. A reason is a clause in the game's words, such as "no plan has a
/// door".
std::map<std::string, std::string> idle_settings(const Game& game,
                                                 std::span<const int> nights = {});

/// The same for any one key; empty if it is not idle.
std::string idle_reason(const Game& game, std::string_view key, std::span<const int> nights = {});

/// A sentence for each axis whose value is idle at every point of the sweep.
std::vector<std::string> idle_axis_warnings(const SweepSpec& spec);

}  // namespace aislelab
