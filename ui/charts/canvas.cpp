#include "ui/charts/canvas.h"

#include <QFontMetricsF>
#include <QGraphicsSimpleTextItem>

namespace aislelab {
namespace {

QGraphicsSimpleTextItem* add_text(QGraphicsScene& scene, const QString& words, const QFont& font,
                                  QColor colour) {
    QGraphicsSimpleTextItem* item = scene.addSimpleText(words, font);
    item->setBrush(colour);
    return item;
}

/// 0, a half or 1: how far along the text's box the anchor lies.
double anchor_share(Qt::Alignment alignment, Qt::AlignmentFlag middle, Qt::AlignmentFlag end) {
    if (alignment.testFlag(middle)) {
        return 0.5;
    }
    return alignment.testFlag(end) ? 1 : 0;
}

}  // namespace

QRectF Canvas::text(const QString& words, QPointF anchor, Qt::Alignment alignment,
                    const QFont& font, QColor colour) const {
    QGraphicsSimpleTextItem* item = add_text(*scene_, words, font, colour);
    const QSizeF size = item->boundingRect().size();
    item->setPos(
        anchor.x() - size.width() * anchor_share(alignment, Qt::AlignHCenter, Qt::AlignRight),
        anchor.y() - size.height() * anchor_share(alignment, Qt::AlignVCenter, Qt::AlignBottom));
    return item->sceneBoundingRect();
}

void Canvas::upright_text(const QString& words, QPointF centre, const QFont& font,
                          QColor colour) const {
    QGraphicsSimpleTextItem* item = add_text(*scene_, words, font, colour);
    const QSizeF size = item->boundingRect().size();
    item->setRotation(-90);
    item->setPos(centre.x() - size.height() / 2, centre.y() + size.width() / 2);
}

QString Canvas::wrapped(const QString& words, double width, const QFont& font) {
    QStringList lines;
    for (const QString& word : words.simplified().split(' ')) {
        if (lines.isEmpty() || text_width(lines.back() + ' ' + word, font) > width) {
            lines.append(QFontMetricsF(font).elidedText(word, Qt::ElideRight, width));
        } else {
            lines.back() += ' ' + word;
        }
    }
    return lines.join('\n');
}

void Canvas::line(QPointF from, QPointF to, QColor colour, double width, Qt::PenStyle style) const {
    scene_->addLine({from, to}, QPen(colour, width, style, Qt::FlatCap));
}

void Canvas::box(const QRectF& area, QColor colour) const {
    scene_->addRect(area, Qt::NoPen, colour);
}

void Canvas::diamond(QPointF centre, double radius) const {
    const QPolygonF corners({{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}});
    scene_->addPolygon(corners.translated(centre), QPen(theme_->paper, 1), theme_->ink);
}

double text_width(const QString& words, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(words);
}

QColor Canvas::heat_colour(const Figure& figure, double place) const {
    if (figure.kind != FigureKind::floor_map) {
        return theme_->ramp(place);
    }
    // The least is nearly the floor's own colour, so that the hot spots are what one sees.
    const QColor full = theme_->ramp(theme_->dark ? place : 1 - place);
    const double strength = std::min(1.0, 0.25 + 3 * place);
    const auto blend = [&](int (QColor::*channel)() const) {
        return qRound(std::lerp((theme_->paper.*channel)(), (full.*channel)(), strength));
    };
    return {blend(&QColor::red), blend(&QColor::green), blend(&QColor::blue)};
}

QColor Canvas::colour_in(const Figure& figure, int colour) const {
    if (colour == Series::neutral) {
        return theme_->ink;
    }
    return figure.ramp_steps > 0
               ? theme_->ramp(static_cast<double>(colour) / std::max(1.5, figure.ramp_steps - 1.0))
               : theme_->hue(colour);
}

}  // namespace aislelab
