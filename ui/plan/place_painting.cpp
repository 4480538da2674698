#include "ui/plan/place_painting.h"

#include "simcore/base/error.h"
#include "simcore/senses/angles.h"
#include "simcore/senses/sensor_map.h"
#include "simcore/tuning/roster.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

constexpr QRgb post_colour = 0xd9432c;
constexpr QRgb camera_colour = 0x2b8fd6;
constexpr QRgb door_colour = 0xa8692a;
constexpr QRgb searchlight_colour = 0xd9a400;

QPointF middle_of_square(Coord square) {
    return {square.column + 0.5, square.row + 0.5};
}

void paint_round(QPainter& painter, const std::vector<Coord>& squares, QColor colour, bool chosen) {
    if (squares.size() < 2) {
        return;
    }
    QPolygonF corners;
    std::ranges::transform(squares, std::back_inserter(corners), middle_of_square);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(colour, chosen ? 1 : 0.6), chosen ? 0.12 : 0.07, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(corners);
    painter.setBrush(theme().paper);
    for (const QPointF corner : corners.mid(1)) {
        painter.drawEllipse(corner, 0.2, 0.2);
    }
    painter.setBrush(painter.pen().color());
    for (int i = 0; i < corners.size(); ++i) {
        const QLineF leg(corners[i], corners[(i + 1) % corners.size()]);
        const QPointF tip = leg.pointAt(0.35);
        if (leg.length() > 1.5) {
            painter.drawPolygon(QTransform::fromTranslate(tip.x(), tip.y())
                                    .rotate(-leg.angle())
                                    .map(QPolygonF({{0, 0}, {-0.25, 0.12}, {-0.25, -0.12}})));
        }
    }
}

/// A reinforcement is hollow.
void paint_post(QPainter& painter, const Layout& layout, const Post& post) {
    const QColor colour(post.camera ? camera_colour : post_colour);
    painter.rotate(facing_of_post(layout, post));
    painter.setPen(post.wave > 0 ? QPen(colour, 0.1) : QPen(theme().paper, 0.06));
    painter.setBrush(post.wave > 0 ? theme().paper : colour);
    if (post.camera) {
        painter.drawPolygon(QPolygonF({{0, 0}, {0.55, 0.35}, {0.55, -0.35}}));
        painter.drawRect(QRectF(-0.45, -0.28, 0.62, 0.56));
    } else {
        painter.drawPolygon(QPolygonF({{0.6, 0}, {-0.42, 0.44}, {-0.2, 0}, {-0.42, -0.44}}));
    }
}

void paint_place(QPainter& painter, const Layout& layout, PlaceHandle place) {
    if (place.kind == PlaceKind::post) {
        paint_post(painter, layout, layout.parts.posts[place.index]);
    } else if (place.kind == PlaceKind::door) {
        painter.setPen(QPen(QColor(door_colour), 0.13));
        painter.setBrush(layout.parts.doors[place.index].shut ? QColor(door_colour)
                                                              : theme().paper);
        painter.drawRect(QRectF(-0.3, -0.4, 0.6, 0.8));
        painter.setPen(Qt::NoPen);
        painter.setBrush(layout.parts.doors[place.index].shut ? theme().paper
                                                              : QColor(door_colour));
        painter.drawEllipse(QPointF(0.1, 0), 0.08, 0.08);
    } else {
        painter.setPen(QPen(QColor(searchlight_colour), 0.1));
        painter.setBrush(QColor(0xff, 0xe8, 0x80));
        painter.drawEllipse(QPointF(), 0.38, 0.38);
    }
}

}  // namespace

void paint_places(QPainter& painter, const Layout& layout, std::optional<PlaceHandle> chosen) {
    const std::vector<PlaceHandle> places = places_of(layout);
    for (const PlaceHandle place : places) {
        paint_round(painter, squares_of_place(layout, place),
                    QColor(place.kind == PlaceKind::post ? post_colour : searchlight_colour),
                    chosen && chosen->owner() == place);
    }
    for (const PlaceHandle place : places) {
        painter.save();
        painter.translate(middle_of_square(squares_of_place(layout, place).front()));
        paint_place(painter, layout, place);
        painter.restore();
    }
    if (chosen) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme().accent, 0.12));
        painter.drawEllipse(middle_of_square(squares_of_place(layout, *chosen)[chosen->stop]), 0.72,
                            0.72);
    }
}

void paint_shape_of_post(QPainter& painter, const Layout& layout, const Post& post,
                         const Tuning& tuning) {
    int archetype = 0;
    try {
        archetype = archetype_number(tuning, &post);
    } catch (const InputError&) {  // The audit says so.
        return;
    }
    const Viewer viewer{.position = {}, .facing = unit_at(facing_of_post(layout, post))};
    painter.setPen(QPen(QColor(0xd9, 0xa4, 0x00), 0.05));
    painter.setBrush(QColor(0xff, 0xd0, 0x20, 55));
    for (const SketchItem& item : sketch_of_shape(archetype_tuning(tuning, archetype), viewer)) {
        QPolygonF corners;
        for (const Vec2 point : item.points) {
            corners << middle_of_square(post.at) +
                           QPointF(point.x, point.y) / tuning.world.square_size;
        }
        painter.drawPolygon(corners.intersected(QRectF(0, 0, layout.width, layout.height)));
    }
}

}  // namespace aislelab
