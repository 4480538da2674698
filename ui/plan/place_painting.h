#pragma once

#include <QPainter>

#include "simcore/tuning/tuning.h"
#include "ui/plan/place_edits.h"

// The painter's unit is a square, from the top left corner of the plan.
namespace aislelab {

/// Draws every place, with its route and name.
void paint_places(QPainter& painter, const Layout& layout, std::optional<PlaceHandle> chosen);

/// The parts of a post's vision shape, before anything hides the player. `tuning` is its own.
std::vector<QPolygonF> shape_of_post(const Layout& layout, const Post& post, const Tuning& tuning);

}  // namespace aislelab
