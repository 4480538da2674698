#pragma once

#include <array>

#include "simcore/bots/errands.h"

namespace aislelab {

/// What a bot means to do for the next few seconds: where to go and how.
struct Plan {
    /// Waypoints still ahead, in order; no_square after the last.
    std::array<Square, 3> via{no_square, no_square, no_square};
    Errand errand = {};
    /// After the last waypoint it stays there, and does not go on to the errand.
    bool waits = false;
    /// Keep the hunter in the gaze wherever there is a line to it.
    bool gazes = false;
    /// Sprint whenever not gazing.
    bool sprints = false;
    /// It was made in a chase.
    bool flees = false;

    /// Drops the waypoints that a player in `square` has reached.
    void pass(Square square) {
        while (via[0] == square) {
            via = {via[1], via[2], no_square};
        }
    }

    [[nodiscard]] int waypoint_count() const {
        return static_cast<int>(via[0] != no_square) + static_cast<int>(via[1] != no_square) +
               static_cast<int>(via[2] != no_square);
    }

    /// The square to head for now; no_square to stay.
    [[nodiscard]] Square target() const {
        return via[0] != no_square || waits ? via[0] : errand.square;
    }
};

}  // namespace aislelab
