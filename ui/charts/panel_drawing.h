#pragma once

#include "ui/charts/canvas.h"
#include "ui/charts/figure_scene.h"

namespace aislelab {

/// Where a panel goes, and which of its edges carry tick labels.
struct PanelPlace {
    QRectF plot;
    bool labels_left = true;
    bool labels_below = true;
};

/// Draws a panel's grid, ticks and data, and adds its values to `spots`.
void draw_panel(const Canvas& canvas, const Figure& figure, const Panel& panel,
                const PanelPlace& place, const QFont& tick_font,
                std::vector<FigureScene::Spot>& spots);

}  // namespace aislelab
