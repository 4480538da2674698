#pragma once

#include <QPainter>

#include "simcore/replay/snapshot.h"

namespace aislelab {

QColor tone_colour(SketchTone tone);

/// From calm to hunting, for a threat of 0 to 3. The order shows in grey too.
QColor threat_colour(int threat);

/// The hunter, from 1, that is nearest to a chase or has the player in view; 0 while all are calm.
int hunter_that_matters(const std::vector<HunterShot>& hunters, Vec2 player);

/// Paints sketches and bodies, whose places are in metres, with lines and text sized in pixels.
class SketchPainter {
public:
    /// Keeps a reference to the painter. `view` takes metres to pixels.
    SketchPainter(QPainter& painter, const QTransform& view, double square_size);

    void paint(const SketchItem& item);
    void paint(const PlayerShot& player) const;
    void paint(const HunterShot& hunter) const;
    /// Under a body.
    void paint_name(const std::string& name, Vec2 position);
    void paint_trail(const std::vector<Vec2>& places, SketchTone tone) const;

private:
    [[nodiscard]] QPointF pixel(Vec2 place) const { return view_.map(QPointF(place.x, place.y)); }
    void paint_squares(const SketchItem& item, const QPolygonF& points) const;
    void paint_ring(const SketchItem& item, QPointF centre);
    void paint_label(const QString& text, QPointF foot, QColor colour);
    /// Takes the nearest room above or below `wanted` that is on the plan and clear of earlier
    /// text.
    QRectF take_room(QRectF wanted);
    void paint_body(const QPolygonF& outline, Vec2 position, Vec2 facing, QColor colour) const;

    QPainter* painter_;
    QTransform view_;
    /// In pixels: a square's side, and a body's radius.
    double side_;
    double radius_;
    std::vector<QRectF> texts_;
};

}  // namespace aislelab
