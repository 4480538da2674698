#pragma once

#include <QGraphicsScene>
#include <vector>

#include "simcore/figures/figure.h"
#include "ui/widgets/theme.h"

namespace aislelab {

enum class FigureStyle : std::uint8_t {
    /// With subtitle and footer: fit to be passed around.
    full,
    /// Small type, a caption for the subtitle, and no footer: for a page that gives the caveats
    /// itself.
    compact,
};

/// A figure laid out at one size. The window and every file format draw this same scene.
class FigureScene : public QGraphicsScene {
public:
    FigureScene(const Figure& figure, QSizeF size, FigureStyle style, const Theme& theme);

    /// A value that can be pointed at.
    struct Spot {
        QRectF area;
        QString text;
        Origin origin = {};
        /// On a floor map, its column and row.
        std::optional<QPoint> square = {};
    };

    [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }

    /// The index of the value under a place in the scene; -1 if there is none near.
    [[nodiscard]] int spot_at(QPointF place) const;

    /// Each panel's plot, whose edges are the ends of the figure's scales.
    [[nodiscard]] const std::vector<QRectF>& plots() const { return plots_; }

private:
    std::vector<Spot> spots_;
    std::vector<QRectF> plots_;
};

}  // namespace aislelab
