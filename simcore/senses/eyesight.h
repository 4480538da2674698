#pragma once

#include "simcore/senses/sighting.h"
#include "simcore/senses/surroundings.h"

// Each takes the values of the hunter's archetype.
namespace aislelab {

/// No player further away than this can be seen.
double furthest_sight(const Tuning& tuning);

/// A wedge and a circle that between them hold the vision shape, however it is widened.
struct ViewBounds {
    /// The cosine and sine of the wedge's half-angle.
    Vec2 half_angle{-1, 0};
    double circle = 0;

    [[nodiscard]] bool is_all_round() const { return half_angle.x <= -1; }
    /// How far outside both an offset of this length lies, in metres; 0 or less if it is inside.
    [[nodiscard]] double clearance(Vec2 facing, Vec2 offset, double distance) const {
        const Vec2 bearing{dot(facing, offset), std::abs(cross(facing, offset))};
        const double off_edge = cross(half_angle, bearing);
        return std::min(off_edge > 0 && dot(half_angle, bearing) < 0 ? distance : off_edge,
                        distance - circle);
    }
};
ViewBounds view_bounds(const Tuning& tuning);

struct Glimpse {
    Zone zone = Zone::none;
    /// The zone's part in the fill rate.
    double rate = 1;
};

/// The shape with its options, for a player at this offset and in this light. Nothing hides them.
Glimpse glimpse_at(const Tuning& tuning, const Viewer& viewer, Vec2 offset, double light,
                   bool moving);

/// Casts the rays of single_ray or multi_ray occlusion, counts them in `look`, and returns their
/// part in the fill rate. Each is added to `drawn` unless that is null.
double cast_rays(const Surroundings& world, const Tuning& tuning, const Viewer& viewer,
                 const Target& target, Look& look, std::vector<CastRay>* drawn);

/// Shape, occlusion and fill rate together. Rays are added to `drawn` unless it is null.
Look look_at(const Surroundings& world, const Tuning& tuning, const Viewer& viewer,
             const Target& target, Detail detail = Detail::full,
             std::vector<CastRay>* drawn = nullptr);

}  // namespace aislelab
