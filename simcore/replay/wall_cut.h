#pragma once

#include "simcore/replay/recording.h"

namespace aislelab {

/// Cuts each area that stops at walls back to what its hunter has a straight line to, past fixtures
/// that block sight and shut doors. It is for the eye: the squares that a hunter sees are exact.
void cut_at_walls(const Scenery& scenery, Snapshot& shot);

}  // namespace aislelab
