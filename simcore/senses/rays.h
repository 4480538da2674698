#pragma once

#include "simcore/senses/sighting.h"
#include "simcore/senses/surroundings.h"

namespace aislelab {

/// Casts the rays of single_ray or multi_ray occlusion, counts them in `look`, and returns their
/// part in the fill rate. Each is added to `drawn` unless that is null.
double cast_rays(const Surroundings& world, const Tuning& tuning, const Viewer& viewer,
                 const Target& target, Look& look, std::vector<CastRay>* drawn);

}  // namespace aislelab
