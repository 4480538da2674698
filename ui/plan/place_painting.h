#pragma once

#include <QPainter>

#include "simcore/tuning/tuning.h"
#include "ui/plan/place_edits.h"

// The painter's unit is a square, from the top left corner of the plan.
namespace aislelab {

/// Draws every place, with its route and name.
void paint_places(QPainter& painter, const Layout& layout, std::optional<PlaceHandle> chosen);

/// Shades a post's vision shape, before anything hides the player.
void paint_shape_of_post(QPainter& painter, const Layout& layout, const Post& post,
                         const Tuning& tuning);

}  // namespace aislelab
