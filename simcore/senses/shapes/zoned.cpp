#include "simcore/senses/shape.h"

namespace aislelab::shapes {

Glimpse zoned(const VisionTuning& vision, const Bearing& at) {
    if (!within_metres(at.distance, at.range)) {
        return {};
    }
    const double degrees = at.degrees();
    const double focal = vision.focal_angle * at.widening * at.focus_widening;
    if (within_cone(degrees, focal)) {
        return {Zone::focal};
    }
    if (within_metres(at.distance, vision.proximity)) {
        return {Zone::proximity};
    }
    const double peripheral = vision.peripheral_angle * at.widening;
    if (!within_cone(degrees, peripheral) ||
        !within_metres(at.distance, at.range * vision.peripheral_range)) {
        return {};
    }
    const double outwards = vision.smooth ? (2 * degrees - focal) / (peripheral - focal) : 1;
    return {Zone::peripheral, part_way(1, vision.peripheral_rate, std::min(outwards, 1.0)) *
                                  (at.moving ? 1 : vision.peripheral_still)};
}

}  // namespace aislelab::shapes
