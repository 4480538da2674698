#pragma once

#include <bitset>
#include <span>

#include "simcore/base/limits.h"
#include "simcore/tuning/steps.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// Bit i stands for task i.
using TaskSet = std::bitset<limits::items + 1 + limits::steps + limits::pickups>;

/// Bit i stands for the plan's pickup i.
using PickupSet = std::uint64_t;

/// One piece of work: an item of the list, the scan, a step of the objective, or a pickup that no
/// step asks for. It is done by standing on one of its squares and interacting.
struct Task {
    enum class Kind : std::uint8_t { item, scan, step, pickup };

    Kind kind{};
    std::span<const Square> squares;
    /// Of work. With none, it is done on entering one of its squares.
    int ticks = 1;
    /// How far that work carries, in metres.
    double noise = 0;
    TaskSet after = {};
    /// Its place among the game's steps, and that of what it takes among the plan's pickups; or -1.
    int step = -1;
    int pickup = -1;

    /// Work that is kept when the player stops, and that players share. Only the scan has any.
    int ticks_done = 0;
    /// All that it waits on is done, and it is not.
    bool ready = false;
    /// Who did it, and on which tick; -1 while it is not done.
    int done_by = -1;
    int done_on = 0;

    [[nodiscard]] bool is_done() const { return done_by >= 0; }
    /// The objective can be met without it. It may still be the key to a door.
    [[nodiscard]] bool is_optional() const { return kind == Kind::pickup; }
};

}  // namespace aislelab
