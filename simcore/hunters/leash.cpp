#include "simcore/hunters/leash.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace aislelab {
namespace {

constexpr std::int32_t slack_cost = 2 * straight_cost;
constexpr int prowl_reach = 4;  // squares: far enough to reach the next aisle
constexpr int retreat_reach = 8;

// Weights of a spot's faults, in route cost. Each outweighs all that come after it.
constexpr std::int64_t inside_weight = 100'000;
constexpr std::int64_t in_view_penalty = std::int64_t{1000} * straight_cost;
constexpr std::int64_t staying_penalty = std::int64_t{100} * straight_cost;

/// Whether this route from `from` exists, and its first step touches only allowed squares.
template <typename Allowed>
bool keeps_to(const Grid& grid, Square from, Route route, const Allowed& allowed) {
    if (!route.has_step()) {
        return route.exists();
    }
    const auto fits = [&](unsigned step) { return allowed(grid.neighbour(from, step)); };
    // A diagonal step may pass through either square beside it.
    const unsigned step = route.step();
    return fits(step) && (!is_diagonal(step) || (fits(step - 4) && fits((step - 3) % 4)));
}

}  // namespace

Leash::Leash(double squares)
    : inner_(static_cast<std::int32_t>(std::lround(squares * straight_cost))),
      outer_(inner_ + slack_cost) {}

bool Leash::allows_step(const Grid& grid, const RouteFinder::Field& to_player, Square from,
                        Route route) const {
    const std::int32_t cost = to_player.from(from).cost();
    // No step brings it more than a diagonal nearer.
    if (cost >= inner_ + diagonal_cost) {
        return route.exists();
    }
    const std::int32_t nearest = std::min(inner_, cost);
    return keeps_to(grid, from, route,
                    [&](Square square) { return to_player.from(square).cost() >= nearest; });
}

bool Leash::allows_step(const Floor& floor, Square from, Square goal, Square player) const {
    return allows_step(floor.grid(), floor.routes_to(Mover::hunter, player), from,
                       floor.route(Mover::hunter, from, goal));
}

bool Leash::allows_route(const Floor& floor, Square from, Square spot, Square player,
                         Square shunned) const {
    const Grid& grid = floor.grid();
    const RouteFinder::Field to_player = floor.routes_to(Mover::hunter, player);
    const RouteFinder::Field to_spot = floor.routes_to(Mover::hunter, spot);
    if (shunned != no_square && !keeps_to(grid, from, to_spot.from(from),
                                          [&](Square square) { return square != shunned; })) {
        return false;
    }
    while (from != spot) {
        const Route route = to_spot.from(from);
        if (!allows_step(grid, to_player, from, route)) {
            return false;
        }
        from = grid.neighbour(from, route.step());
        if (is_slack(to_player.from(from))) {
            return false;
        }
    }
    return true;
}

bool Leash::allows_spot(const Floor& floor, Square from, Square spot, Square player) const {
    const Route to_player = floor.route(Mover::hunter, spot, player);
    return !is_inside(to_player) && !is_slack(to_player) && allows_step(floor, from, spot, player);
}

[[gnu::noinline, gnu::flatten]] Square Leash::pick_spot(const Floor& floor, Square own,
                                                        Square player, Square shunned,
                                                        Random& random) const {
    const RouteFinder::Field to_player = floor.routes_to(Mover::hunter, player);
    const std::int32_t own_cost = floor.route(Mover::hunter, own, player).cost();
    const std::int32_t least_cost = std::min(inner_, own_cost);
    const auto spread = static_cast<std::uint32_t>(outer_ - least_cost);
    const int reach =
        std::clamp((inner_ - own_cost) / straight_cost + 2, prowl_reach, retreat_reach);

    // Listed without a branch, which would often be mispredicted.
    std::array<Square, (2 * retreat_reach + 1) * (2 * retreat_reach + 1)> spots;
    int count = 0;
    floor.grid().for_each_near(own, reach, [&](Square spot) {
        spots[count] = spot;
        const auto beyond = static_cast<std::uint32_t>(to_player.from(spot).cost() - least_cost);
        count += beyond <= spread ? 1 : 0;
    });

    Square best = own;
    std::int64_t best_faults = std::numeric_limits<std::int64_t>::max();
    const auto consider = [&](Square spot, std::int64_t faults) {
        if (faults >= best_faults) {
            return;
        }
        faults += (floor.clear_line(player, spot) ? in_view_penalty : 0) +
                  (spot == own ? staying_penalty : 0);
        if (faults < best_faults && allows_route(floor, own, spot, player, shunned)) {
            best = spot;
            best_faults = faults;
        }
    };
    if (own_cost < inner_) {
        const RouteFinder::Field to_own = floor.routes_to(Mover::hunter, own);
        for (const Square spot : std::span(spots).first(count)) {
            consider(spot, inside_weight * std::max(0, inner_ - to_player.from(spot).cost()) +
                               to_own.from(spot).cost());
        }
    } else {
        // In a random order, until one has no fault.
        for (; count > 0 && best_faults > 0; --count) {
            consider(std::exchange(spots[random.below(count)], spots[count - 1]), 0);
        }
    }
    return best;
}

}  // namespace aislelab
