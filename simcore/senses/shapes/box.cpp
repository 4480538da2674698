#include "simcore/senses/shape.h"

namespace aislelab::shapes {

Glimpse box(const VisionTuning& vision, const Bearing& at) {
    const bool inside = within_metres(0, at.ahead) && within_metres(at.ahead, at.range) &&
                        within_metres(at.aside, vision.width * at.widening / 2);
    return {inside ? Zone::trigger : Zone::none};
}

}  // namespace aislelab::shapes
