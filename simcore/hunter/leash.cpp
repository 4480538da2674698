#include "simcore/hunter/leash.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace aislelab {
namespace {

constexpr std::int32_t slack_cost = 2 * straight_cost;
constexpr int prowl_reach = 4;  // squares: far enough to reach the next aisle
constexpr int retreat_reach = 8;

// Weights of a spot's faults, in route cost. Each outweighs all that come after it.
constexpr std::int64_t inside_weight = 100'000;
constexpr std::int64_t in_view_penalty = std::int64_t{1000} * straight_cost;
constexpr std::int64_t staying_penalty = std::int64_t{100} * straight_cost;

/// Whether there is a route from `from` to `goal` whose first step touches only allowed squares.
template <typename Allowed>
bool keeps_to(const Floor& floor, Square from, Square goal, const Allowed& allowed) {
    const Route route = floor.route(Mover::hunter, from, goal);
    if (!route.has_step()) {
        return route.exists();
    }
    const auto fits = [&](int step) { return allowed(floor.grid().neighbour(from, step)); };
    // A diagonal step may pass through either square beside it.
    const int step = route.step();
    return fits(step) && (!is_diagonal(step) || (fits(step - 4) && fits((step - 3) % 4)));
}

}  // namespace

Leash::Leash(double squares)
    : inner_(static_cast<std::int32_t>(std::lround(squares * straight_cost))),
      outer_(inner_ + slack_cost) {}

bool Leash::allows_step(const Floor& floor, Square from, Square goal, Square player) const {
    const std::int32_t nearest = std::min(inner_, floor.route(Mover::hunter, from, player).cost());
    return keeps_to(floor, from, goal, [&](Square square) {
        return floor.route(Mover::hunter, square, player).cost() >= nearest;
    });
}

bool Leash::allows_route(const Floor& floor, Square from, Square spot, Square player) const {
    while (from != spot) {
        if (!allows_step(floor, from, spot, player)) {
            return false;
        }
        from = floor.grid().neighbour(from, floor.route(Mover::hunter, from, spot).step());
        if (is_slack(floor.route(Mover::hunter, from, player))) {
            return false;
        }
    }
    return true;
}

bool Leash::allows_spot(const Floor& floor, Square from, Square spot, Square player) const {
    const Route to_player = floor.route(Mover::hunter, spot, player);
    return !is_inside(to_player) && !is_slack(to_player) && allows_step(floor, from, spot, player);
}

Square Leash::pick_spot(const Floor& floor, Square own, Square player, Square shunned,
                        Random& random) const {
    const Grid& grid = floor.grid();
    const std::int32_t own_cost = floor.route(Mover::hunter, own, player).cost();
    const bool retreating = own_cost < inner_;
    const int reach =
        std::clamp((inner_ - own_cost) / straight_cost + 2, prowl_reach, retreat_reach);

    Square best = own;
    std::int64_t best_faults = std::numeric_limits<std::int64_t>::max();
    grid.for_each_near(own, reach, [&](Square spot) {
        if (!grid.crosses(Mover::hunter, spot)) {
            return;
        }
        const std::int32_t cost = floor.route(Mover::hunter, spot, player).cost();
        if (cost < std::min(inner_, own_cost) || cost > outer_) {
            return;
        }
        const std::int64_t faults = inside_weight * std::max(0, inner_ - cost) +
                                    (floor.clear_line(player, spot) ? in_view_penalty : 0) +
                                    (spot == own ? staying_penalty : 0) +
                                    (retreating ? floor.route(Mover::hunter, spot, own).cost()
                                                : random.below(straight_cost));
        if (faults < best_faults &&
            keeps_to(
                floor, own, spot, [&](Square square) { return square != shunned; }) &&
            allows_route(floor, own, spot, player)) {
            best = spot;
            best_faults = faults;
        }
    });
    return best;
}

}  // namespace aislelab
