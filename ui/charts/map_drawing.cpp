#include "ui/charts/map_drawing.h"

#include <QGraphicsPixmapItem>

#include "simcore/base/text.h"
#include "ui/charts/map_readings.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

constexpr double smallest_lettered_square = 6;

QColor map_colour(const Canvas& canvas, const Figure& figure, const MapSquare& square) {
    if (square.count > 0) {
        return canvas.heat_colour(figure, square.count / figure.heat.high);
    }
    if (square.blocks_sight || square.closed) {
        return square.blocks_sight ? canvas.theme().rule : canvas.theme().grid;
    }
    return canvas.theme().paper;
}

QString square_text(const Figure& figure, const MapSquare& square, QPoint at) {
    const std::string value = figure.percent ? figure.value_text(square.count) + " of about " +
                                                   counted(std::llround(square.visits), "visit")
                                             : grouped_text(std::llround(square.count));
    return to_qt(figure.heat.label) + QString("\nSquare %1,%2: ").arg(at.x()).arg(at.y()) +
           to_qt(value);
}

void draw_crosses(const Canvas& canvas, const std::vector<Place>& places, QPointF corner,
                  double side) {
    const double arm = std::clamp(side * 0.3, 2.5, 5.0);
    QPainterPath crosses;
    for (const Place& place : places) {
        const QPointF at = corner + QPointF(place.x, place.y) * side;
        for (const QPointF reach : {QPointF(arm, arm), QPointF(arm, -arm)}) {
            crosses.moveTo(at - reach);
            crosses.lineTo(at + reach);
        }
    }
    // With a rim, to show on any colour of the ramp.
    canvas.scene().addPath(crosses, QPen(canvas.theme().paper, 3.2));
    canvas.scene().addPath(crosses, QPen(canvas.theme().ink, 1.4));
}

}  // namespace

void draw_floor_map(const Canvas& canvas, const Figure& figure, const FloorMap& map,
                    const QRectF& area, std::vector<FigureScene::Spot>& spots) {
    const int height = static_cast<int>(map.squares.size()) / map.width;
    const double key_room = std::min(map.unread.empty() ? 0 : map_key_height, area.height() / 2);
    const double side = std::min(area.width() / map.width, (area.height() - key_room) / height);
    // One picture, since a large plan has a quarter of a million squares. It is enlarged here so
    // that viewers which smooth pictures keep the edges sharp.
    QImage picture(map.width, height, QImage::Format_RGB32);
    for (int i = 0; i < std::ssize(map.squares); ++i) {
        picture.setPixelColor(i % map.width, i / map.width,
                              map_colour(canvas, figure, map.squares[i]));
    }
    for (const MapReading& reading : map.readings) {
        picture.setPixelColor(reading.square % map.width, reading.square / map.width,
                              band_colour(canvas.theme(), map.key[reading.band]));
    }
    const int zoom = std::max(1, static_cast<int>(2 * side));
    QGraphicsPixmapItem* item =
        canvas.scene().addPixmap(QPixmap::fromImage(picture.scaled(picture.size() * zoom)));
    item->setPos(area.topLeft());
    item->setScale(side / zoom);

    for (int i = 0; i < std::ssize(map.squares); ++i) {
        const MapSquare& square = map.squares[i];
        const QPoint at(i % map.width, i / map.width);
        const QRectF box(area.topLeft() + QPointF(at) * side, QSizeF(side, side));
        if (side >= smallest_lettered_square &&
            QStringView(u"@X$*").contains(QLatin1Char(square.marker))) {
            canvas.text(QChar(square.marker), box.center(), Qt::AlignCenter,
                        chart_font(static_cast<int>(side * 0.9), true),
                        ink_on(picture.pixelColor(at)));
        }
        if (square.count > 0) {
            spots.push_back({box, square_text(figure, square, at), map.origin, at});
        }
    }
    draw_crosses(canvas, map.people, area.topLeft(), side);
    if (!map.unread.empty()) {
        const QRectF plan(area.topLeft(), QSizeF(map.width, height) * side);
        draw_map_readings(canvas, map, plan, spots);
        draw_map_key(canvas, map, {area.left(), plan.bottom() + 8, area.width(), key_room});
    }
}

}  // namespace aislelab
