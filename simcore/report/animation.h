#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "simcore/world/geometry.h"

namespace aislelab {

/// Writes SVG animation elements that loop together. Each takes one value for each of the times.
class Animator {
public:
    /// `times` rise from 0, in seconds. The last values are held until `seconds`.
    Animator(std::vector<double> times, double seconds)
        : times_(std::move(times)), seconds_(seconds) {}

    /// Moves the parent element, leaving out places within `tolerance` of a straight, even motion.
    [[nodiscard]] std::string move(const std::vector<Vec2>& places, double tolerance) const;

    /// Turns the parent element's x axis to each direction, the short way round.
    [[nodiscard]] std::string turn(const std::vector<Vec2>& directions) const;

    /// Switches an attribute; empty if it never changes from the first value.
    [[nodiscard]] std::string set(std::string_view attribute,
                                  const std::vector<std::string>& values) const;

    /// Gives a hidden element its visibility from one time until another.
    [[nodiscard]] std::string show(double from, double until) const;

    [[nodiscard]] double seconds() const { return seconds_; }

private:
    [[nodiscard]] std::string transform(std::string_view type, const std::vector<Vec2>& values,
                                        double tolerance) const;
    [[nodiscard]] std::string timing(const std::vector<double>& times,
                                     const std::vector<std::string>& values) const;

    std::vector<double> times_;
    double seconds_;
};

}  // namespace aislelab
