#include "simcore/senses/shape.h"

namespace aislelab::shapes {

// A box from the hunter to the range, widest where the near zone ends. A half circle rounds each
// end: the far one lies inside the range, and the near one behind the hunter is flattened to a
// quarter of its depth.
Glimpse coffin(const VisionTuning& vision, const Bearing& at) {
    constexpr double flattening = 4;
    const double widest = vision.width * at.widening / 2;
    const double end = std::min(widest * vision.end_width, at.range);
    const double foot = at.range - end;
    const double shoulder = std::min(at.range * vision.near_zone, foot);
    bool inside = false;
    if (at.ahead <= 0 || at.ahead >= foot) {
        const double beyond = at.ahead <= 0 ? at.ahead * flattening : at.ahead - foot;
        inside = within_metres(length({beyond, at.aside}), end);
    } else {
        const double towards_end = at.ahead < shoulder ? 1 - at.ahead / shoulder
                                                       : (at.ahead - shoulder) / (foot - shoulder);
        inside = within_metres(at.aside, part_way(widest, end, towards_end));
    }
    if (!inside) {
        return {};
    }
    return within_metres(at.ahead, at.range * vision.near_zone)
               ? Glimpse{Zone::near_zone}
               : Glimpse{Zone::far_zone, vision.far_rate};
}

}  // namespace aislelab::shapes
