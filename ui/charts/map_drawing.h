#pragma once

#include "ui/charts/canvas.h"
#include "ui/charts/figure_scene.h"

namespace aislelab {

/// Draws a floor map as large as fits at the top left of `area`, and adds its counts to `spots`.
void draw_floor_map(const Canvas& canvas, const Figure& figure, const FloorMap& map,
                    const QRectF& area, std::vector<FigureScene::Spot>& spots);

}  // namespace aislelab
