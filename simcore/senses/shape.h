#pragma once

#include "simcore/senses/angles.h"
#include "simcore/senses/zone.h"
#include "simcore/tuning/sense_tuning.h"

namespace aislelab {

/// Where a player is from a hunter's eyes, in metres.
struct Bearing {
    /// Along the facing, and across it (never negative).
    double ahead = 0;
    double aside = 0;
    double distance = 0;
    /// After weather and darkness.
    double range = 0;
    /// Scales every angle and width.
    double widening = 1;
    /// Scales the focal angle again.
    double focus_widening = 1;
    bool moving = true;
    bool is_left = false;

    [[nodiscard]] double degrees() const { return degrees_off(ahead, aside); }
};

struct Glimpse {
    Zone zone = Zone::none;
    /// The zone's part in the fill rate.
    double rate = 1;
};

// No shape reaches further from the hunter than its range and its greatest width allow.
namespace shapes {
#define AISLELAB_DECLARE_SHAPE(name) Glimpse name(const VisionTuning& vision, const Bearing& at);
AISLELAB_SHAPES(AISLELAB_DECLARE_SHAPE)
#undef AISLELAB_DECLARE_SHAPE

constexpr bool within_metres(double value, double limit) {
    return value <= limit + boundary_slack;
}

/// Whether `degrees` off the facing is inside a cone of this whole angle.
constexpr bool within_cone(double degrees, double whole_angle) {
    return degrees <= whole_angle / 2 + angle_slack;
}
}  // namespace shapes

inline Glimpse glimpse_in_shape(const VisionTuning& vision, const Bearing& at) {
#define AISLELAB_SHAPE_ENTRY(name) &shapes::name,
    static constexpr std::array table{AISLELAB_SHAPES(AISLELAB_SHAPE_ENTRY)};
#undef AISLELAB_SHAPE_ENTRY
    return table[static_cast<std::size_t>(vision.shape)](vision, at);
}

}  // namespace aislelab
