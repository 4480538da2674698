#include "simcore/senses/shape.h"

namespace aislelab::shapes {

Glimpse cone(const VisionTuning& vision, const Bearing& at) {
    const double half_angle = std::min(180.0, vision.angle * at.widening / 2);
    // `ahead` is the dot product of the facing and the offset. The cosine lies between the first
    // terms of its series, which settle all but the cases near the edge.
    const double radians = half_angle * (std::numbers::pi / 180);
    const double below = 1 - radians * radians / 2;
    const double above = below + radians * radians * radians * radians / 24;
    const bool inside = within_metres(at.distance, at.range) &&
                        within_metres(below * at.distance, at.ahead) &&
                        (above * at.distance < at.ahead ||
                         within_metres(unit_at(half_angle).x * at.distance, at.ahead));
    return {inside ? Zone::cone : Zone::none};
}

}  // namespace aislelab::shapes
