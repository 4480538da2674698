#pragma once

#include "ui/charts/canvas.h"
#include "ui/charts/figure_scene.h"

// The parts of a floor map that has a key of its own. `plan` is the box of its squares.
namespace aislelab {

/// Always the same, so that a map keeps its size when its key changes.
inline constexpr double map_key_height = 62;

QColor band_colour(const Theme& theme, const MapBand& band);

/// Draws the labels and the hunter, and adds the readings to `spots`.
void draw_map_readings(const Canvas& canvas, const FloorMap& map, const QRectF& plan,
                       std::vector<FigureScene::Spot>& spots);

void draw_map_key(const Canvas& canvas, const FloorMap& map, const QRectF& area);

}  // namespace aislelab
