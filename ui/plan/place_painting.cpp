#include "ui/plan/place_painting.h"

#include "simcore/replay/sensor_map.h"
#include "simcore/world/angles.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

constexpr QRgb post_colour = 0xd9432c;
constexpr QRgb camera_colour = 0x2b8fd6;
constexpr QRgb door_colour = 0xa8692a;
constexpr QRgb searchlight_colour = 0xd9a400;
constexpr QRgb pickup_colour = 0xe6a800;
constexpr QRgb use_colour = 0x8e5bd9;
constexpr QRgb haven_colour = 0x009e73;

QPointF middle_of_square(Coord square) {
    return {square.column + 0.5, square.row + 0.5};
}

void paint_round(QPainter& painter, const std::vector<Coord>& squares, QColor colour, bool chosen,
                 bool closed) {
    if (squares.size() < 2) {
        return;
    }
    QPolygonF corners;
    std::ranges::transform(squares, std::back_inserter(corners), middle_of_square);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(colour, chosen ? 1 : 0.6), chosen ? 0.12 : 0.07, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(closed ? corners + QPolygonF({corners.front()}) : corners);
    painter.setBrush(theme().paper);
    for (const QPointF corner : corners.mid(1)) {
        painter.drawEllipse(corner, 0.2, 0.2);
    }
    painter.setBrush(painter.pen().color());
    for (int i = 0; i < corners.size() - (closed ? 0 : 1); ++i) {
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

/// A locked one has a keyhole in the pickups' colour.
void paint_door(QPainter& painter, const Door& door) {
    painter.setPen(QPen(QColor(door_colour), 0.13));
    painter.setBrush(door.shut ? QColor(door_colour) : theme().paper);
    painter.drawRect(QRectF(-0.3, -0.4, 0.6, 0.8));
    painter.setPen(Qt::NoPen);
    if (door.key.empty()) {
        painter.setBrush(door.shut ? theme().paper : QColor(door_colour));
        painter.drawEllipse(QPointF(0.1, 0), 0.08, 0.08);
    } else {
        painter.setBrush(QColor(0xffd84d));
        painter.drawEllipse(QPointF(0, -0.1), 0.17, 0.17);
        painter.drawRect(QRectF(-0.07, 0, 0.14, 0.3));
    }
}

void paint_place(QPainter& painter, const Layout& layout, PlaceHandle place) {
    painter.setPen(QPen(theme().paper, 0.06));
    switch (place.kind) {
        case PlaceKind::post: paint_post(painter, layout, layout.parts.posts[place.index]); break;
        case PlaceKind::door: paint_door(painter, layout.parts.doors[place.index]); break;
        case PlaceKind::searchlight:
            painter.setPen(QPen(QColor(searchlight_colour), 0.1));
            painter.setBrush(QColor(0xff, 0xe8, 0x80));
            painter.drawEllipse(QPointF(), 0.38, 0.38);
            break;
        case PlaceKind::pickup:
            painter.setBrush(QColor(pickup_colour));
            painter.drawPolygon(QPolygonF({{0, -0.46}, {0.38, 0}, {0, 0.46}, {-0.38, 0}}));
            break;
        case PlaceKind::use:
            painter.setBrush(QColor(use_colour));
            painter.drawRoundedRect(QRectF(-0.38, -0.38, 0.76, 0.76), 0.12, 0.12);
            painter.setPen(QPen(Qt::white, 0.1, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QLineF(-0.14, 0.18, 0.14, -0.18));
            break;
        case PlaceKind::hiding_place:
            painter.setPen(QPen(QColor(haven_colour), 0.1));
            painter.setBrush(faded(QColor(haven_colour), 0.25));
            painter.drawRect(QRectF(-0.3, -0.4, 0.6, 0.8));
            painter.drawLines({QLineF(-0.15, -0.2, 0.15, -0.2), QLineF(-0.15, 0, 0.15, 0)});
            break;
        case PlaceKind::checkpoint:
            painter.setPen(
                QPen(QColor(haven_colour), 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(QColor(haven_colour));
            painter.drawPolygon(
                QPolygonF({{-0.25, 0.42}, {-0.25, -0.4}, {0.38, -0.18}, {-0.25, 0.04}}));
            break;
        case PlaceKind::area: break;
    }
}

void paint_patches(QPainter& painter, const std::vector<Patch>& patches, QColor colour) {
    painter.setPen(QPen(colour, 0.07, Qt::DashLine));
    painter.setBrush(faded(colour, 0.07));
    for (const Patch& patch : patches) {
        painter.drawRect(QRectF(middle_of_square(patch.first), middle_of_square(patch.last))
                             .adjusted(-0.42, -0.42, 0.42, 0.42));
    }
}

/// The first square of the patch's top row from which a name covers none of the `marked` ones.
Coord square_for_name(const Patch& patch, const std::vector<Coord>& marked) {
    constexpr int name_squares = 3;
    for (Coord start = patch.first; start.column < patch.last.column; ++start.column) {
        if (std::ranges::none_of(marked, [&](Coord at) {
                return at.row == start.row && at.column >= start.column &&
                       at.column < start.column + name_squares;
            })) {
            return start;
        }
    }
    return patch.first;
}

/// In pixels, whatever the plan's scale. Left out where the squares are too small to tell apart.
void paint_place_name(QPainter& painter, const std::string& name, QPointF corner) {
    const QTransform scale = painter.transform();
    if (scale.m11() < 12 || name.empty()) {
        return;
    }
    painter.resetTransform();
    painter.setFont(chart_font(11));
    const QString text = painter.fontMetrics().elidedText(to_qt(name), Qt::ElideRight, 110);
    const QRectF box(scale.map(corner),
                     QSizeF(painter.fontMetrics().horizontalAdvance(text) + 6, 14));
    painter.fillRect(box, faded(theme().paper, 0.8));
    painter.setPen(theme().ink);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.setTransform(scale);
}

}  // namespace

void paint_places(QPainter& painter, const Layout& layout, std::optional<PlaceHandle> chosen) {
    const PlanParts& parts = layout.parts;
    for (const Area& area : parts.areas) {
        paint_patches(painter, area.patches, theme().accent);
    }
    for (const Checkpoint& checkpoint : parts.checkpoints) {
        paint_patches(painter, checkpoint.covers, QColor(haven_colour));
    }
    const std::vector<PlaceHandle> places = places_of(layout);
    for (const PlaceHandle place : places) {
        const bool is_post = place.kind == PlaceKind::post;
        if (place.kind != PlaceKind::area) {
            paint_round(painter, squares_of_place(layout, place),
                        QColor(is_post ? post_colour : searchlight_colour),
                        chosen && chosen->owner() == place,
                        !is_post || parts.posts[place.index].route_order == RouteOrder::loop);
        }
    }
    std::vector<Coord> marked;
    for (const PlaceHandle place : places) {
        if (place.kind != PlaceKind::area) {
            marked.push_back(squares_of_place(layout, place).front());
        }
        painter.save();
        painter.translate(middle_of_square(squares_of_place(layout, place).front()));
        paint_place(painter, layout, place);
        painter.restore();
    }
    for (const Area& area : parts.areas) {
        paint_place_name(
            painter, area.name,
            middle_of_square(square_for_name(area.patches.front(), marked)) - QPointF(0.35, 0.35));
    }
    for (const std::vector<Spot>* spots : {&parts.pickups, &parts.uses}) {
        for (const Spot& spot : *spots) {
            paint_place_name(painter, spot.name, middle_of_square(spot.at) + QPointF(-0.5, 0.5));
        }
    }
    if (chosen) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme().accent, 0.12));
        painter.drawEllipse(middle_of_square(squares_of_place(layout, *chosen)[chosen->stop]), 0.72,
                            0.72);
    }
}

std::vector<QPolygonF> shape_of_post(const Layout& layout, const Post& post, const Tuning& tuning) {
    const Viewer viewer{.position = {}, .facing = unit_at(facing_of_post(layout, post))};
    std::vector<QPolygonF> parts;
    for (const SketchItem& item : sketch_of_shape(tuning, viewer)) {
        QPolygonF corners;
        for (const Vec2 point : item.points) {
            corners << middle_of_square(post.at) +
                           QPointF(point.x, point.y) / tuning.world.square_size;
        }
        parts.push_back(corners.intersected(QRectF(0, 0, layout.width, layout.height)));
    }
    return parts;
}

}  // namespace aislelab
