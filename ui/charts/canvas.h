#pragma once

#include <QFont>
#include <QGraphicsScene>

#include "simcore/figures/figure.h"
#include "ui/widgets/theme.h"

namespace aislelab {

/// Puts plain text and simple shapes into a scene. Qt Charts reads its own titles, legends and
/// labels as HTML, so all of a figure's text is drawn here instead.
class Canvas {
public:
    Canvas(QGraphicsScene& scene, const Theme& theme) : scene_(&scene), theme_(&theme) {}

    [[nodiscard]] QGraphicsScene& scene() const { return *scene_; }
    [[nodiscard]] const Theme& theme() const { return *theme_; }

    /// The colour of a series or mark in this figure.
    [[nodiscard]] QColor colour_in(const Figure& figure, int colour) const;

    /// A place, 0 to 1, on the figure's heat scale. On a map, more stands out more from the floor.
    [[nodiscard]] QColor heat_colour(const Figure& figure, double place) const;

    /// `alignment` says which part of the text lies at `anchor`. Returns the text's box.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is called for the drawing, and the box is extra
    QRectF text(const QString& words, QPointF anchor, Qt::Alignment alignment, const QFont& font,
                QColor colour) const;

    /// Reads upwards, centred on `centre`.
    void upright_text(const QString& words, QPointF centre, const QFont& font, QColor colour) const;

    /// Breaks the text into lines no wider than `width`.
    [[nodiscard]] static QString wrapped(const QString& words, double width, const QFont& font);

    void line(QPointF from, QPointF to, QColor colour, double width = 1,
              Qt::PenStyle style = Qt::SolidLine) const;
    void box(const QRectF& area, QColor colour) const;
    /// The mark of people, as against bots.
    void diamond(QPointF centre, double radius) const;

private:
    QGraphicsScene* scene_;
    const Theme* theme_;
};

double text_width(const QString& words, const QFont& font);

}  // namespace aislelab
