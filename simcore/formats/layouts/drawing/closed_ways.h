#pragma once

#include "simcore/formats/layouts/drawing/canvas.h"

namespace aislelab {

/// Describes the ways that are open in the drawing and that the canvas's squares have closed, with
/// the `--subdivide` that keeps them open; "" if there are none. A way is found by drawing the
/// level up to eight times as finely, so one that is narrower still goes unnoticed.
std::string describe_closed_ways(const Drawing& drawing, const PlanCanvas& canvas, int subdivide);

}  // namespace aislelab
