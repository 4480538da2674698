#pragma once

#include <array>

#include "simcore/bots/mind.h"
#include "simcore/world/floor.h"

namespace aislelab {

/// A bot that knows the lunge means to look away at this share of the time that provokes one.
inline constexpr double safe_share_of_stare = 0.8;

/// A bot's beliefs as it uses them to imagine a plan, in squares and seconds.
struct Reckoning {
    /// Keeps references to both.
    Reckoning(const Floor& plan, const Mind& own_mind);

    const Floor* floor;
    const Mind* mind;
    SightMasks::Lines sight;
    double square_size;
    double metres_per_cost;
    /// By a route's step. Where it has none, the first is infinite and the second 0.
    std::array<double, Route::arrived + 1> step_metres{};
    std::array<Square, Route::arrived + 1> step_offsets{};

    // Seconds a metre.
    double walk_pace;
    double backward_pace;
    double sprint_pace;
    /// The most seconds by which the last step can overrun the bot's foresight.
    double longest_step;
    double longest_stare;
    double lose_time;
    /// Metres of the hunter's route.
    double catch_gap;

    Offset sight_range;
    Offset view_range;
    /// How near a chase starts, in sight and out of it.
    Offset seen_sting_range;
    Offset heard_sting_range;
    /// Beyond this, a hunter that does not see the player has no bearing on a plan.
    Offset near_range;
};

}  // namespace aislelab
