#pragma once

#include "simcore/replay/sketch.h"
#include "simcore/sim/simulation.h"

namespace aislelab {

/// Adds what belongs to no one hunter or player: leashes, the light, the search and exposure maps,
/// doors, decoys and the objective's places.
void sketch_level(const Simulation& night, Sketch& sketch);

}  // namespace aislelab
