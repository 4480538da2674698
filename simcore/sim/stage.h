#pragma once

#include "simcore/bots/team.h"
#include "simcore/sim/simulation.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// Throws InputError, naming the cause, unless a night of this kind can be played on it.
void check_playable(const Layout& layout, std::span<const Fixture> fixtures, RunKind kind,
                    bool needs_items, bool needs_scanner = true, bool needs_exit = true);

/// The same for a night of a game, with its objective and its archetypes.
void check_playable(const Game& game, int night, RunKind kind);

/// Bots for this night, to which they keep references.
inline Team team_for(const Simulation& night, std::shared_ptr<SenseTables> tables = {}) {
    return {night.game().terrain, night.tuning(), std::move(tables)};
}

/// Starts the run that `key` stands for, and readies its bots. They bring what they learnt in their
/// earlier attempts, which are played first unless the team has just played them.
void start_shift(Simulation& night, Team& team, const RunKey& key);

/// The same with a new team, for a single run.
Team start_shift(Simulation& night, const RunKey& key);

}  // namespace aislelab
