#pragma once

#include "simcore/replay/shape_memo.h"
#include "simcore/sim/simulation.h"

namespace aislelab {

/// Adds what one hunter senses and says: its vision shape, the squares that it sees, its rays, the
/// sounds that reach it, its meter, its ranges, its bark and its radio call.
void sketch_hunter(const Simulation& night, const Hunter& hunter, ShapeMemo& shapes,
                   Sketch& sketch);

}  // namespace aislelab
