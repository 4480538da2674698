#include "ui/pages/senses/sensor_view.h"

#include <QGraphicsPixmapItem>
#include <QMouseEvent>
#include <QToolTip>

namespace aislelab {
namespace {

/// A shorter drag, in pixels, is a click.
constexpr double least_turning_drag = 8;
constexpr double degrees_for_a_key = 15;

}  // namespace

SensorView::SensorView() : FigureView(FigureStyle::full) {
    setObjectName("sensor map");
}

std::vector<QRectF> SensorView::plans() const {
    std::vector<QRectF> boxes;
    // A floor map's squares are one picture, and nothing else in a figure is.
    for (const QGraphicsItem* item : items()) {
        if (const auto* picture = qgraphicsitem_cast<const QGraphicsPixmapItem*>(item)) {
            boxes.insert(boxes.begin(), viewportTransform().mapRect(picture->mapRectToScene(
                                            QRectF(picture->pixmap().rect()))));
        }
    }
    return boxes;
}

Vec2 SensorView::in_squares(QPointF pixel) const {
    const QPointF place = (pixel - dragged_corner_) / dragged_side_;
    return {place.x(), place.y()};
}

void SensorView::aim_at(QPointF pixel) {
    if (dragged_side_ > 0 && QLineF(pressed_at_, pixel).length() >= least_turning_drag) {
        emit aimed(in_squares(pixel));
    }
}

void SensorView::mousePressEvent(QMouseEvent* event) {
    QToolTip::hideText();
    pressed_at_ = event->position();
    for (const QRectF& plan : plans()) {
        if (plan.contains(pressed_at_)) {
            dragged_corner_ = plan.topLeft();
            dragged_side_ = plan.width() / figure().panels.front().map.width;
            const Vec2 place = in_squares(pressed_at_);
            if (event->button() == Qt::LeftButton) {
                emit placed({qFloor(place.x), qFloor(place.y)});
            } else {
                emit aimed(place);
            }
        }
    }
}

void SensorView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        FigureView::mouseMoveEvent(event);
    } else {
        aim_at(event->position());
    }
}

void SensorView::mouseReleaseEvent(QMouseEvent* event) {
    aim_at(event->position());
    dragged_side_ = 0;
}

void SensorView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        constexpr std::array<Coord, 4> moves{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
        emit stepped(moves[key - Qt::Key_Left]);
    } else if (key == Qt::Key_Q || key == Qt::Key_E) {
        emit turned(key == Qt::Key_E ? degrees_for_a_key : -degrees_for_a_key);
    } else {
        event->ignore();
    }
}

}  // namespace aislelab
