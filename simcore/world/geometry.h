#pragma once

#include <cmath>
#include <numbers>

namespace aislelab {

/// A position or offset in metres, or a direction. x grows to the right and y downwards.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
    friend bool operator==(Vec2, Vec2) = default;
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double length_squared(Vec2 offset) {
    return dot(offset, offset);
}

inline double length(Vec2 offset) {
    return std::sqrt(length_squared(offset));
}

/// The unit vector along `offset`, or `fallback` when the offset is zero.
inline Vec2 direction_of(Vec2 offset, Vec2 fallback) {
    const double size = length(offset);
    return size > 0 ? offset * (1 / size) : fallback;
}

/// The nearest of the eight compass directions.
inline Vec2 rough_direction(Vec2 offset) {
    constexpr double tan_22_5_degrees = std::numbers::sqrt2 - 1;
    const bool sideways = std::abs(offset.x) >= tan_22_5_degrees * std::abs(offset.y);
    const bool lengthways = std::abs(offset.y) >= tan_22_5_degrees * std::abs(offset.x);
    const double part = sideways && lengthways ? std::numbers::sqrt2 / 2 : 1;
    return {sideways ? std::copysign(part, offset.x) : 0,
            lengthways ? std::copysign(part, offset.y) : 0};
}

/// A finite number, or 0 if it is negative. Unlike std::max, it is never compiled as a branch.
inline double positive_part(double value) {
    return (value + std::abs(value)) / 2;
}

/// Keeps a limit included when rounding has moved a body a hair past it.
inline constexpr double boundary_slack = 1e-9;

/// A straight-line range, limit included.
class Range {
public:
    Range() = default;
    explicit Range(double metres)
        : squared_((metres + boundary_slack) * (metres + boundary_slack)) {}

    [[nodiscard]] bool covers(double distance_squared) const {
        return distance_squared <= squared_;
    }

    [[nodiscard]] double squared() const { return squared_; }

private:
    double squared_ = 0;
};

/// Whether `offset` is within the angle whose cosine is `cosine` of the unit vector `facing`.
inline bool within_angle(Vec2 facing, Vec2 offset, double cosine) {
    // Each side is squared and keeps its sign, which spares a square root.
    const double ahead = dot(facing, offset) + boundary_slack;
    return ahead * std::abs(ahead) >= cosine * std::abs(cosine) * length_squared(offset);
}

/// A square's place on the plan, from the top left.
struct Coord {
    int column = 0;
    int row = 0;

    friend bool operator==(Coord, Coord) = default;
};

}  // namespace aislelab
