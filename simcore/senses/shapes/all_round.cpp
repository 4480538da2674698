#include "simcore/senses/shape.h"

namespace aislelab::shapes {

Glimpse all_round(const VisionTuning& /*vision*/, const Bearing& at) {
    return {within_metres(at.distance, at.range) ? Zone::all_round : Zone::none};
}

}  // namespace aislelab::shapes
