#pragma once

#include <cmath>
#include <numbers>

#include "simcore/world/geometry.h"

// Like portable_math.h, these give the same bits everywhere: they use only what IEEE 754 fixes.
namespace aislelab {

/// Keeps an angle's limit included when rounding has put a body a hair past it, in degrees.
inline constexpr double angle_slack = 1e-7;

/// The angle of an offset off the way ahead, from 0 to 180 degrees, good to 1e-9.
inline double degrees_off(double ahead, double aside) {
    aside = std::abs(aside);
    const double along = std::abs(ahead);
    if (aside == 0) {
        return ahead < 0 ? 180 : 0;
    }
    // Halving the angle three times makes the series short.
    double tangent = aside / (along + std::sqrt(along * along + aside * aside));
    for (int halving = 0; halving < 2; ++halving) {
        tangent /= 1 + std::sqrt(1 + tangent * tangent);
    }
    const double square = tangent * tangent;
    double sum = 0;
    for (const double term :
         {1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0}) {
        sum = term - square * sum;
    }
    const double acute = 8 * tangent * sum * (180 / std::numbers::pi);
    return ahead < 0 ? 180 - acute : acute;
}

/// The unit vector at this many degrees clockwise from the right of the plan.
inline Vec2 unit_at(double degrees) {
    const double quarters = std::floor(degrees / 90 + 0.5);
    const double radians = (degrees - 90 * quarters) * (std::numbers::pi / 180);
    const double square = radians * radians;
    Vec2 unit{1, 1};
    for (int n = 16; n > 0; n -= 2) {
        unit = {1 - unit.x * square * (1.0 / (n * (n - 1))),
                1 - unit.y * square * (1.0 / (n * (n + 1)))};
    }
    unit.y *= radians;
    for (int turns = static_cast<int>(quarters) & 3; turns > 0; --turns) {
        unit = {-unit.y, unit.x};
    }
    return unit;
}

/// `direction` turned by the angle of the unit vector `turn`.
inline Vec2 rotated(Vec2 direction, Vec2 turn) {
    return {direction.x * turn.x - direction.y * turn.y,
            direction.x * turn.y + direction.y * turn.x};
}

/// `facing` after one turn towards `aim`, of at most the angle of `turn`. All are unit vectors.
inline Vec2 turned_towards(Vec2 facing, Vec2 aim, Vec2 turn) {
    if (dot(facing, aim) + boundary_slack >= turn.x) {
        return aim;
    }
    return rotated(facing, {turn.x, cross(facing, aim) >= 0 ? turn.y : -turn.y});
}

/// For a positive number; good to 1e-12.
inline double portable_log2(double value) {
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent) * std::numbers::sqrt2;
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int n = 15; n > 0; n -= 2) {
        sum = 1.0 / n + ratio * ratio * sum;
    }
    return exponent - 0.5 + 2 * ratio * sum * std::numbers::log2e;
}

/// The value that is this share of the way from one to the other.
constexpr double part_way(double from, double to, double share) {
    return from + (to - from) * share;
}

}  // namespace aislelab
