#pragma once

#include <QGraphicsScene>
#include <vector>

#include "simcore/analysis/figure.h"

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
    FigureScene(const Figure& figure, QSizeF size, FigureStyle style);

    /// The value under a place in the scene, in words; empty if there is none near.
    [[nodiscard]] QString value_at(QPointF place) const;

    /// A value that can be pointed at.
    struct Spot {
        QRectF area;
        QString text;
    };

private:
    std::vector<Spot> spots_;
};

}  // namespace aislelab
