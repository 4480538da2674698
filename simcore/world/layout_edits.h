#pragma once

#include "simcore/world/layout.h"

// The editor's tools. Squares off the plan are passed over. A plan has one start, so placing a
// start moves it.
namespace aislelab {

/// Every square on the way from one to the other, so that a quick drag leaves no gaps.
void paint_line(Layout& layout, Coord from, Coord to, char letter);

void paint_rectangle(Layout& layout, Coord corner, Coord opposite, char letter);

/// The squares that have the letter of `seed` and are joined to it by edges.
void flood_fill(Layout& layout, Coord seed, char letter);

/// Cuts off or adds columns on the right and rows at the bottom.
Layout resized(const Layout& layout, int width, int height, char padding);

}  // namespace aislelab
