#pragma once

#include "simcore/senses/shape.h"
#include "simcore/senses/sighting.h"
#include "simcore/senses/surroundings.h"

// Each takes the values of the hunter's archetype.
namespace aislelab {

/// No player further away than this can be seen.
double furthest_sight(const Tuning& tuning);

/// The shape with its options, for a player at this offset and in this light. Nothing hides them.
Glimpse glimpse_at(const Tuning& tuning, const Viewer& viewer, Vec2 offset, double light,
                   bool moving);

/// Shape, occlusion and fill rate together. Rays are added to `drawn` unless it is null.
Look look_at(const Surroundings& world, const Tuning& tuning, const Viewer& viewer,
             const Target& target, Detail detail = Detail::full,
             std::vector<CastRay>* drawn = nullptr);

}  // namespace aislelab
