#include "simcore/senses/shape.h"

namespace aislelab::shapes {

Glimpse bubble(const VisionTuning& /*vision*/, const Bearing& at) {
    return {within_metres(at.distance, at.range) ? Zone::trigger : Zone::none};
}

}  // namespace aislelab::shapes
