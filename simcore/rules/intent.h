#pragma once

#include <cstdint>
#include <optional>

#include "simcore/tuning/sense_tuning.h"
#include "simcore/world/grid.h"

namespace aislelab {

enum class Gait : std::uint8_t { walk, sprint };

/// What a player tries to do.
struct Intent {
    /// Go to the centre of this square by the shortest route; no_square to stand still.
    Square go = no_square;
    Gait gait = Gait::walk;
    /// A point to turn towards. Without one, the player turns to the way of travel.
    std::optional<Vec2> look_at;
    /// Work on the task in the player's square. Needs the player to stand still.
    bool interact = false;
    /// The intent stands for this many seconds, and for one tick at the least. A sting, reaching
    /// `go` or finishing a task ends it sooner.
    double hold = 0;

    Stance stance = Stance::stand;
    bool weapon_out = false;
    /// Take down the first hunter that can be.
    bool take_down = false;
    /// A door beside the player to shut, once.
    Square shut = no_square;
    /// A point to throw a decoy at, once.
    std::optional<Vec2> throw_at = std::nullopt;

    /// Get into the hiding place in the player's square, or stay in it. Needs them to stand still.
    bool hide = false;

    friend bool operator==(const Intent&, const Intent&) = default;
};

}  // namespace aislelab
