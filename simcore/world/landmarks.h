#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "simcore/world/sight.h"

namespace aislelab {

/// The four squares at the corners of a free-standing fixture, in order around it.
using Loop = std::array<Square, 4>;

/// Whether the player can turn here round the corner of something that blocks sight.
bool is_corner_of_cover(const Grid& grid, Square square);

/// What someone who knows the floor plan knows about getting around it.
class Landmarks {
public:
    Landmarks(const Grid& grid, const SightMasks& sight);

    /// Squares worth running to from here, all reachable: corners of cover a few steps away, and
    /// open ground where cover is scarce. Empty only where the player cannot move at all.
    [[nodiscard]] std::span<const Square> waypoints_near(Square square) const {
        return std::span(waypoints_)
            .subspan(first_waypoint_[square],
                     first_waypoint_[square + 1] - first_waypoint_[square]);
    }

    /// The share of the squares around this one that it can be seen from, 0 to 1.
    [[nodiscard]] double openness(Square square) const { return openness_[square]; }

    /// One loop for each fixture that the player can run around.
    [[nodiscard]] std::span<const Loop> loops() const { return loops_; }

private:
    std::vector<Square> waypoints_;
    std::vector<std::size_t> first_waypoint_;
    std::vector<float> openness_;
    std::vector<Loop> loops_;
};

}  // namespace aislelab
