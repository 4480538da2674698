#pragma once

#include "simcore/world/angles.h"

// Directions as degrees clockwise from the right of the plan.
namespace aislelab {

/// From -180 to 180.
inline double bearing_of(Vec2 direction) {
    const double degrees = degrees_off(direction.x, direction.y);
    return direction.y < 0 ? -degrees : degrees;
}

/// The shorter turn from one bearing to another, from -180 to 180.
inline double turn_between(double from, double to) {
    const double turn = to - from;
    return turn - 360 * std::floor(turn / 360 + 0.5);
}

/// The nearest whole number of steps of 5 degrees, for an angle that is not negative.
inline int bearing_steps(double degrees) {
    return (static_cast<int>(degrees / 2.5) + 1) / 2;
}

/// Whether two bearings are within a step of the grid of each other.
inline bool is_same_way(double one, double other) {
    return std::abs(turn_between(one, other)) < 50;
}

}  // namespace aislelab
