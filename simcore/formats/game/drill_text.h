#pragma once

#include "simcore/formats/game/sweep_options.h"
#include "simcore/sim/drill.h"

namespace aislelab {

/// A drill file for a way through a level: its moves, stances, work and hiding. `options` are those
/// that gave the drill's game.
std::string way_drill_text(const Drill& drill, const SweepOptions& options);

}  // namespace aislelab
