#pragma once

#include "simcore/bots/team.h"
#include "simcore/sim/simulation.h"

namespace aislelab {

/// Bots for this simulation, to which they keep references.
inline Team team_for(const Simulation& simulation, std::shared_ptr<SenseTables> tables = {}) {
    return {simulation.game().terrain, simulation.tuning(), std::move(tables)};
}

/// Starts the run that `key` stands for, and readies its bots. They bring what they learnt in their
/// earlier attempts, which are played first unless the team has just played them.
void start_shift(Simulation& simulation, Team& team, const RunKey& key);

/// The same with a new team, for a single run.
Team start_shift(Simulation& simulation, const RunKey& key);

}  // namespace aislelab
