#include "simcore/senses/shape.h"

namespace aislelab::shapes {

// The points are in units of the range, ahead and to the right. Inside is by the even-odd rule.
Glimpse polygon(const VisionTuning& vision, const Bearing& at) {
    if (!vision.polygon || !within_metres(at.distance, at.range) || at.range * at.widening <= 0) {
        return {};
    }
    const Vec2 point{at.ahead / at.range,
                     (at.is_left ? -at.aside : at.aside) / (at.range * at.widening)};
    bool inside = false;
    Vec2 from = vision.polygon->back();
    for (const Vec2 to : *vision.polygon) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return {inside ? Zone::cone : Zone::none};
}

}  // namespace aislelab::shapes
