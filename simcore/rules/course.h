#pragma once

#include <algorithm>

#include "simcore/world/angles.h"

namespace aislelab {

/// How a player moves and turns while they sleep. A copy can be played ahead to foresee them.
struct Course {
    Vec2 facing;
    /// In metres a tick.
    Vec2 velocity = {};
    /// A point on the plan if `aims_at_point`, and otherwise a unit vector.
    Vec2 aim = {};
    bool aims_at_point = false;
    /// The turn that one tick allows: its cosine and sine, and in radians.
    Vec2 turn = {};
    double rate = 0;
    /// Upper bounds in radians: how far the way to the aim swings in a tick, and how far the facing
    /// is off it.
    double drift = 0;
    double lag = 0;

    [[nodiscard]] Vec2 aim_from(Vec2 position) const {
        return aims_at_point ? direction_of(aim - position, facing) : aim;
    }

    /// The furthest that the facing can move in this many ticks, in radians. A turn also snaps to
    /// an aim that is within a hair of its reach.
    [[nodiscard]] double most_turn(int ticks) const {
        return std::min((rate + 1e-4) * ticks, lag + drift * ticks);
    }

    /// Turns for some ticks, the first of which starts at `position`.
    void turn_from(Vec2 position, int ticks) {
        if (lag + drift == 0) {
            return;
        }
        lag -= (rate - drift) * ticks;
        // A turn that is sure to catch up is not played out.
        if (lag < 0) {
            facing = aim_from(position + velocity * (ticks - 1));
            lag = 0;
            return;
        }
        for (; ticks > 0; --ticks, position = position + velocity) {
            facing = turned_towards(facing, aim_from(position), turn);
        }
    }
};

}  // namespace aislelab
