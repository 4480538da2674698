#pragma once

#include "simcore/formats/layouts/drawing/canvas.h"

namespace aislelab {

/// Puts the drawing's markers and places on the canvas's plan. Throws InputError, with the file and
/// line, for one that cannot be.
void add_drawn_places(Drawing& drawing, PlanCanvas& canvas, int subdivide);

/// The squares of the plan's markers, and of its places but for areas and searchlights.
std::vector<Coord> squares_in_use(const Layout& plan);

}  // namespace aislelab
