#pragma once

#include "simcore/formats/layouts/drawing/canvas.h"

namespace aislelab {

/// If the player can get to no exit and no item, names the few sources that border on both sides,
/// as one of them may be a door that a script opens. Otherwise "".
std::string describe_barriers(const Drawing& drawing, const PlanCanvas& canvas);

}  // namespace aislelab
