#pragma once

#include "simcore/base/portable_math.h"
#include "simcore/world/floor.h"

namespace aislelab {

/// Sight in every direction: a range and a clear line.
class AllRoundVision {
public:
    explicit AllRoundVision(double range) : range_(range) {}

    [[nodiscard]] bool sees(const Floor& floor, Square from, Square to,
                            double distance_squared) const {
        return range_.covers(distance_squared) && floor.clear_line(from, to);
    }

private:
    Range range_;
};

/// Sight within an angle of a facing.
class ConeVision {
public:
    ConeVision(double range, double half_angle_degrees)
        : all_round_(range), cosine_(portable_cos(half_angle_degrees)) {}

    /// `offset` leads from the viewer to the target; `facing` is a unit vector.
    [[nodiscard]] bool sees(const Floor& floor, Square from, Square to, Vec2 offset,
                            Vec2 facing) const {
        return all_round_.sees(floor, from, to, length_squared(offset)) &&
               within_angle(facing, offset, cosine_);
    }

    [[nodiscard]] double cosine() const { return cosine_; }

private:
    AllRoundVision all_round_;
    double cosine_;
};

}  // namespace aislelab
