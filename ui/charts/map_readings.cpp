#include "ui/charts/map_readings.h"

#include <QGraphicsPathItem>

#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr double smallest_labelled_square = 13;

void draw_map_viewer(const Canvas& canvas, const MapViewer& viewer, const QRectF& plan,
                     double side) {
    const auto on_plan = [&](Place place) {
        return plan.topLeft() + QPointF(place.x, place.y) * side;
    };
    // Not all the file formats clip, so the outline is cut to the plan here.
    for (const std::vector<Place>& outline : viewer.outlines) {
        QPolygonF corners;
        std::ranges::transform(outline, std::back_inserter(corners), on_plan);
        canvas.scene().addPolygon(corners.intersected(plan),
                                  QPen(faded(canvas.theme().ink, 0.6), 1));
    }
    const double size = std::max(7.0, side * 0.5);
    const QTransform pose =
        QTransform::fromTranslate(on_plan(viewer.at).x(), on_plan(viewer.at).y())
            .rotate(viewer.facing)
            .scale(size, size);
    canvas.scene().addPolygon(pose.map(QPolygonF({{1.5, 0}, {-0.9, 1}, {-0.4, 0}, {-0.9, -1}})),
                              QPen(canvas.theme().paper, 1.5), canvas.theme().ink);
}

}  // namespace

QColor band_colour(const Theme& theme, const MapBand& band) {
    return theme.ramp(theme.dark ? 0.15 + 0.85 * band.strength : 1 - 0.9 * band.strength);
}

void draw_map_readings(const Canvas& canvas, const FloorMap& map, const QRectF& plan,
                       std::vector<FigureScene::Spot>& spots) {
    const double side = plan.width() / map.width;
    canvas.scene().addRect(plan, QPen(canvas.theme().rule, 1));
    const QFont font = chart_font(std::clamp(static_cast<int>(side * 0.52), 7, 13));
    for (const MapReading& reading : map.readings) {
        const QPoint at(reading.square % map.width, reading.square / map.width);
        const QRectF box(plan.topLeft() + QPointF(at) * side, QSizeF(side, side));
        const bool has_letter =
            QStringView(u"@X$*").contains(QLatin1Char(map.squares[reading.square].marker));
        const bool has_viewer = map.viewer && map.viewer->at == Place{at.x() + 0.5, at.y() + 0.5};
        if (side >= smallest_labelled_square && !reading.label.empty() && !has_letter &&
            !has_viewer) {
            canvas.text(to_qt(reading.label), box.center(), Qt::AlignCenter, font,
                        ink_on(band_colour(canvas.theme(), map.key[reading.band])));
        }
        spots.push_back(
            {box, QString("Square %1,%2\n").arg(at.x()).arg(at.y()) + to_qt(reading.text), {}, at});
    }
    if (map.viewer) {
        draw_map_viewer(canvas, *map.viewer, plan, side);
    }
}

void draw_map_key(const Canvas& canvas, const FloorMap& map, const QRectF& area) {
    const Theme& colours = canvas.theme();
    std::vector<std::pair<QString, QColor>> entries;
    entries.reserve(map.key.size() + 3);
    for (const MapBand& band : map.key) {
        entries.emplace_back(to_qt(band.label), band_colour(colours, band));
    }
    entries.insert(entries.end(), {{to_qt(map.unread), colours.paper},
                                   {"blocks sight", colours.rule},
                                   {"blocks the way", colours.grid}});
    const QFont font = chart_font(12);
    QPointF pen = area.topLeft();
    for (const auto& [label, colour] : entries) {
        const double width = 17 + text_width(label, font);
        if (pen.x() > area.left() && pen.x() + width > area.right()) {
            pen = {area.left(), pen.y() + 18};
        }
        canvas.scene().addRect({pen, QSizeF(12, 12)}, QPen(colours.rule, 1), colour);
        canvas.text(label, pen + QPointF(17, 6), Qt::AlignLeft | Qt::AlignVCenter, font,
                    colours.ink);
        pen.rx() += width + 14;
    }
}

}  // namespace aislelab
