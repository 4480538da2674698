#include "simcore/senses/shape.h"

namespace aislelab::shapes {

Glimpse cone(const VisionTuning& vision, const Bearing& at) {
    const double half_angle = std::min(180.0, vision.angle * at.widening / 2);
    // `ahead` is the dot product of the facing and the offset.
    const bool inside = within_metres(at.distance, at.range) &&
                        within_metres(unit_at(half_angle).x * at.distance, at.ahead);
    return {inside ? Zone::cone : Zone::none};
}

}  // namespace aislelab::shapes
