#pragma once

#include "simcore/world/geometry.h"
#include "ui/charts/figure_view.h"

namespace aislelab {

/// A sensor figure on which a press puts the hunter down and a drag turns it. The arrow keys move
/// it, and Q and E turn it.
class SensorView : public FigureView {
    Q_OBJECT

public:
    SensorView();

    /// Where each map's squares are, in the viewport's pixels.
    [[nodiscard]] std::vector<QRectF> plans() const;

signals:
    void placed(aislelab::Coord square);
    void stepped(aislelab::Coord step);
    /// Towards this place, in squares from the top left corner of the plan.
    void aimed(aislelab::Vec2 place);
    void turned(double degrees);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Vec2 in_squares(QPointF pixel) const;
    void aim_at(QPointF pixel);

    /// The map on which the drag began, and the side of its squares; 0 between drags.
    QPointF dragged_corner_;
    double dragged_side_ = 0;
    QPointF pressed_at_;
};

}  // namespace aislelab
