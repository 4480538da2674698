#pragma once

#include "simcore/senses/shape_memo.h"
#include "simcore/sim/simulation.h"

namespace aislelab {

/// Adds what one hunter of a night with extras senses and says: its vision shape, the squares that
/// it sees, its rays, the sounds that reach it, its meter, its route, its bark and its radio call.
void sketch_squad_member(const Simulation& night, int hunter, ShapeMemo& shapes, Sketch& sketch);

/// Adds the light, doors, decoys, search map and exposure map.
void sketch_surroundings(const Simulation& night, Sketch& sketch);

}  // namespace aislelab
