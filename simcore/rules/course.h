#pragma once

#include <algorithm>
#include <cstdint>

#include "simcore/senses/angles.h"

namespace aislelab {

/// How a player moves and turns while they sleep. A copy can be played ahead to foresee them.
struct Course {
    enum class Turn : std::uint8_t {
        none,
        /// At its full rate, to its aim or until that is reached.
        catching_up,
        /// It keeps facing a point as it moves past.
        tracking,
    };

    Vec2 facing;
    /// In metres a tick.
    Vec2 velocity = {};
    /// A point on the plan if `aims_at_point`, and otherwise a unit vector.
    Vec2 aim = {};
    /// The cosine and sine of the turn that one tick allows.
    Vec2 turn = {};
    /// The most that the facing turns in a tick, in radians: at its full rate, and while tracking.
    double rate = 0;
    double drift = 0;
    /// The most radians that it has to catch up with a point.
    double lag = 0;
    Turn turning = Turn::none;
    Turn once_caught_up = Turn::none;
    bool aims_at_point = false;

    [[nodiscard]] Vec2 aim_from(Vec2 position) const {
        return aims_at_point ? direction_of(aim - position, facing) : aim;
    }

    /// The furthest that the facing can move in this many ticks, on the unit circle.
    [[nodiscard]] double most_turn(int ticks) const {
        if (turning != Turn::catching_up) {
            return turning == Turn::tracking ? drift * ticks : 0;
        }
        return aims_at_point ? std::min(rate * ticks, lag + drift * ticks)
                             : std::abs(aim.x - facing.x) + std::abs(aim.y - facing.y);
    }

    /// Turns for some ticks, the first of which starts at `position`.
    void turn_from(Vec2 position, int ticks) {
        // A turn that is sure to end is not played out. An angle x is at least its sine, and its
        // cosine at most 1 - x^2/2 + x^4/24, which falls until x is past 2.4.
        if (const double turned = std::min(ticks * turn.y, 2.4);
            turning == Turn::catching_up && !aims_at_point && ticks > 1 &&
            dot(facing, aim) > 1 - turned * turned * (0.5 - turned * turned * (1.0 / 24))) {
            facing = aim;
            turning = Turn::none;
        }
        for (; ticks > 0 && turning == Turn::catching_up; --ticks) {
            const Vec2 direction = aim_from(position);
            facing = turned_towards(facing, direction, turn);
            turning = facing == direction ? once_caught_up : turning;
            position = position + velocity;
        }
        if (turning == Turn::tracking && ticks > 0) {
            facing = direction_of(aim - (position + velocity * (ticks - 1)), facing);
        }
    }
};

}  // namespace aislelab
