#pragma once

#include "simcore/base/random.h"
#include "simcore/world/floor.h"

namespace aislelab {

/// The route length that a hunter keeps from a player it cannot see, and the places that allows.
class Leash {
public:
    explicit Leash(double squares);

    // Each takes the hunter's own route to the player.
    [[nodiscard]] bool is_inside(Route to_player) const { return to_player.cost() < inner_; }
    [[nodiscard]] bool is_met(Route to_player) const { return to_player.cost() <= inner_; }
    /// More than two squares beyond the leash.
    [[nodiscard]] bool is_slack(Route to_player) const {
        return to_player.exists() && to_player.cost() > outer_;
    }

    /// Whether the first step from `from` towards `goal` stays off the leash, or at least comes no
    /// nearer to the player.
    [[nodiscard]] bool allows_step(const Floor& floor, Square from, Square goal,
                                   Square player) const;

    /// Whether a hunter at `from` can still get to this spot, and wait there.
    [[nodiscard]] bool allows_spot(const Floor& floor, Square from, Square spot,
                                   Square player) const;

    /// A place at the leash, out of the player's sight where there is one. From inside the leash it
    /// is the nearest such place, or the furthest retreat. `own` itself if there is nowhere to go.
    /// The route there does not start through `shunned`.
    [[nodiscard]] Square pick_spot(const Floor& floor, Square own, Square player, Square shunned,
                                   Random& random) const;

private:
    [[nodiscard]] bool allows_route(const Floor& floor, Square from, Square spot, Square player,
                                    Square shunned) const;
    [[nodiscard]] bool allows_step(const Grid& grid, const RouteFinder::Field& to_player,
                                   Square from, Route route) const;

    std::int32_t inner_;
    std::int32_t outer_;
};

}  // namespace aislelab
