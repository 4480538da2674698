#pragma once

#include "simcore/bots/bot.h"
#include "simcore/sim/simulation.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// Throws InputError, naming the cause, unless a night of this kind can be played on it.
void check_playable(const Layout& layout, std::span<const Fixture> fixtures, RunKind kind,
                    bool needs_items, bool needs_scanner = true, bool needs_exit = true);

/// The same for a night of a game, with its objective and its archetypes.
void check_playable(const Game& game, int night, RunKind kind);

/// Starts `night` as a shift and returns the bot that `key` stands for, with any companions, ready
/// to play it.
Bot start_shift(Simulation& night, const Floor& floor, const RunKey& key);

}  // namespace aislelab
