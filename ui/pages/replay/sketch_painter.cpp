#include "ui/pages/replay/sketch_painter.h"

#include <QPainterPath>
#include <QtMath>

#include "simcore/base/hash.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {

QColor tone_colour(SketchTone tone) {
    switch (tone) {
        case SketchTone::hunter: return theme().hue(3);
        case SketchTone::player: return theme().hue(theme().dark ? 5 : 1);
        case SketchTone::sound: return theme().hue(4);
        case SketchTone::clear: return theme().hue(2);
        case SketchTone::blocked: return theme().ink;
        default: return theme().muted;
    }
}

QColor threat_colour(int threat) {
    constexpr std::array<QRgb, 4> on_light{0xc9cfd9, 0xf0c24b, 0xe67e22, 0xb3261e};
    constexpr std::array<QRgb, 4> on_dark{0x4a5463, 0x9a8434, 0xe08a2e, 0xff6f61};
    return {(theme().dark ? on_dark : on_light)[std::clamp(threat, 0, 3)]};
}

int hunter_that_matters(const std::vector<HunterShot>& hunters, Vec2 player) {
    const auto found = std::ranges::max_element(hunters, {}, [&](const HunterShot& hunter) {
        return std::tuple(hunter.threat, hunter.sees, -length(hunter.position - player));
    });
    const bool matters = found != hunters.end() && (found->threat > 0 || found->sees);
    return matters ? static_cast<int>(found - hunters.begin()) + 1 : 0;
}

SketchPainter::SketchPainter(QPainter& painter, const QTransform& view, double square_size)
    : painter_(&painter),
      view_(view),
      side_(view.m11() * square_size),
      radius_(std::clamp(side_ * 0.34, 4.0, 12.0)) {}

void SketchPainter::paint_squares(const SketchItem& item, const QPolygonF& points) const {
    const QColor colour = tone_colour(item.tone);
    painter_->setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF point : points) {
        const QPointF offset = point - pixel({});
        const QRectF square(
            pixel({}) +
                QPointF(std::floor(offset.x() / side_), std::floor(offset.y() / side_)) * side_,
            QSizeF(side_, side_));
        painter_->fillRect(square, faded(colour, 0.6 * item.size));
    }
    painter_->setRenderHint(QPainter::Antialiasing);
}

void SketchPainter::paint_ring(const SketchItem& item, QPointF centre) {
    const double radius = item.size * view_.m11();
    painter_->setPen(QPen(tone_colour(item.tone), 1.3,
                          item.tone == SketchTone::sound ? Qt::SolidLine : Qt::DashLine));
    painter_->drawEllipse(centre, radius, radius);
    if (!item.text.empty() && radius > 3 * radius_) {
        // Each caption has a bearing of its own, so that those of nearby rings stay apart.
        const double bearing =
            static_cast<double>(Hash().add(item.text).value() % 1000) / 1000 * 2.4 - 1.2;
        const double up = centre.y() - radius > pixel({}).y() + 12 ? -1 : 1;
        paint_label(
            to_qt(item.text),
            centre + QPointF(radius * std::sin(bearing), up * radius * std::cos(bearing) + 8),
            tone_colour(item.tone));
    } else if (!item.text.empty() && item.layer == SketchLayer::things && side_ >= 20) {
        paint_label(to_qt(item.text), centre - QPointF(0, radius + 1), tone_colour(item.tone));
    }
}

QRectF SketchPainter::take_room(QRectF wanted) {
    const QRectF shown = painter_->clipBoundingRect();
    if (!shown.intersects(wanted)) {
        return wanted;
    }
    wanted.moveTo(std::max(shown.left(), std::min(wanted.left(), shown.right() - wanted.width())),
                  std::max(shown.top(), std::min(wanted.top(), shown.bottom() - wanted.height())));
    constexpr int furthest = 48;
    for (int distance = 0; distance <= furthest; distance += 2) {
        for (const int shift : {distance, -distance}) {
            const QRectF box = wanted.translated(0, shift);
            if (box.top() >= shown.top() && box.bottom() <= shown.bottom() &&
                std::ranges::none_of(texts_,
                                     [&](const QRectF& text) { return text.intersects(box); })) {
                return texts_.emplace_back(box);
            }
        }
    }
    return wanted;
}

void SketchPainter::paint_label(const QString& text, QPointF foot, QColor colour) {
    painter_->setFont(chart_font(11));
    const double width = QFontMetricsF(painter_->font()).horizontalAdvance(text) + 8;
    const QRectF box = take_room({foot - QPointF(width / 2, 16), QSizeF(width, 16)});
    painter_->setPen(QPen(colour, 1));
    painter_->setBrush(faded(theme().paper, 0.9));
    painter_->drawRoundedRect(box, 4, 4);
    painter_->setPen(theme().ink);
    painter_->drawText(box, Qt::AlignCenter, text);
}

void SketchPainter::paint(const SketchItem& item) {
    QPolygonF points;
    for (const Vec2 point : item.points) {
        points.append(pixel(point));
    }
    if (points.isEmpty()) {
        return;
    }
    const QColor colour = tone_colour(item.tone);
    const QPointF above = points.front() - QPointF(0, radius_ + 5);
    painter_->setBrush(Qt::NoBrush);
    switch (item.shape) {
        case SketchShape::area:
            painter_->setPen(QPen(faded(colour, 0.6), 1));
            painter_->setBrush(faded(colour, 0.08));
            painter_->drawPolygon(points);
            break;
        case SketchShape::line:
            painter_->setPen(QPen(colour, 1.8,
                                  item.layer == SketchLayer::route ? Qt::DotLine : Qt::SolidLine,
                                  Qt::RoundCap, Qt::RoundJoin));
            painter_->drawPolyline(points);
            break;
        case SketchShape::ring: paint_ring(item, points.front()); break;
        case SketchShape::squares: paint_squares(item, points); break;
        case SketchShape::label:
            paint_label(to_qt(item.text), above - QPointF(0, 7), colour);
            break;
        case SketchShape::meter:
            painter_->fillRect(QRectF(above - QPointF(14, 6), QSizeF(28, 6)), theme().ink);
            painter_->fillRect(QRectF(above - QPointF(13, 5), QSizeF(26, 4)), theme().paper);
            painter_->fillRect(
                QRectF(above - QPointF(13, 5), QSizeF(26 * std::clamp(item.size, 0.0, 1.0), 4)),
                colour);
            break;
        case SketchShape::dots:
            painter_->setPen(QPen(colour, 2));
            painter_->setBrush(faded(colour, 0.25));
            for (const QPointF point : points) {
                painter_->drawEllipse(point, radius_, radius_);
            }
            break;
    }
}

void SketchPainter::paint_name(const std::string& name, Vec2 position) {
    painter_->setFont(chart_font(10));
    const QString text = painter_->fontMetrics().elidedText(to_qt(name), Qt::ElideRight, 100);
    const double width = painter_->fontMetrics().horizontalAdvance(text) + 4;
    const QRectF box =
        take_room({pixel(position) + QPointF(-width / 2, radius_ * 1.5), QSizeF(width, 12)});
    painter_->fillRect(box, faded(theme().paper, 0.7));
    painter_->setPen(theme().ink);
    painter_->drawText(box, Qt::AlignCenter, text);
}

void SketchPainter::paint_trail(const std::vector<Vec2>& places, SketchTone tone) const {
    for (std::size_t i = 1; i < places.size(); ++i) {
        const double recent = static_cast<double>(i) / static_cast<double>(places.size());
        painter_->setPen(QPen(faded(tone_colour(tone), 0.1 + 0.7 * recent), 1 + 2 * recent,
                              Qt::SolidLine, Qt::FlatCap));
        painter_->drawLine(pixel(places[i - 1]), pixel(places[i]));
    }
}

/// `outline` is in radii, and faces along x.
void SketchPainter::paint_body(const QPolygonF& outline, Vec2 position, Vec2 facing,
                               QColor colour) const {
    const QPointF centre = pixel(position);
    const Vec2 ahead = facing * radius_;
    painter_->setPen(QPen(theme().paper, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_->setBrush(colour);
    painter_->drawPolygon(
        QTransform(ahead.x, ahead.y, -ahead.y, ahead.x, centre.x(), centre.y()).map(outline));
}

// The player is a drop, a hunter an arrowhead and a camera a box with a lens, so that they differ
// without colour.
void SketchPainter::paint(const PlayerShot& player) const {
    QPolygonF drop{{1.75, 0}};
    for (int degrees = 50; degrees <= 310; degrees += 20) {
        drop.append({std::cos(qDegreesToRadians(degrees * 1.0)),
                     std::sin(qDegreesToRadians(degrees * 1.0))});
    }
    paint_body(drop, player.position, player.facing, tone_colour(SketchTone::player));
}

void SketchPainter::paint(const HunterShot& hunter) const {
    // One that has not arrived yet, or has been taken down, is faint.
    const double opacity = painter_->opacity();
    painter_->setOpacity(hunter.state == "away" || hunter.state == "down" ? 0.25 : opacity);
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(faded(threat_colour(hunter.threat), hunter.threat > 0 ? 0.55 : 0));
    painter_->drawEllipse(pixel(hunter.position), radius_ * 1.9, radius_ * 1.9);
    if (hunter.camera) {
        paint_body({{-1.3, -0.85},
                    {0.5, -0.85},
                    {0.5, -0.25},
                    {1.6, -1},
                    {1.6, 1},
                    {0.5, 0.25},
                    {0.5, 0.85},
                    {-1.3, 0.85}},
                   hunter.position, hunter.facing, theme().hue(4).darker(theme().dark ? 100 : 135));
    } else {
        paint_body({{1.6, 0}, {-1.1, 1.2}, {-0.5, 0}, {-1.1, -1.2}}, hunter.position, hunter.facing,
                   threat_colour(3));
    }
    painter_->setOpacity(opacity);
}

}  // namespace aislelab
