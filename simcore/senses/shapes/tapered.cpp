#include "simcore/senses/shape.h"

namespace aislelab::shapes {

Glimpse tapered(const VisionTuning& vision, const Bearing& at) {
    if (!within_metres(at.distance, at.range)) {
        return {};
    }
    const double half_angle = part_way(vision.near_half_angle, vision.far_half_angle,
                                       at.range > 0 ? at.distance / at.range : 0);
    return {within_cone(at.degrees(), 2 * half_angle * at.widening) ? Zone::cone : Zone::none};
}

}  // namespace aislelab::shapes
