#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "simcore/world/grid.h"

namespace aislelab {

/// Route lengths are integers, so that ties are exact. 1393 / 985 is sqrt(2) to 4 parts in 1e7.
inline constexpr std::int32_t straight_cost = 985;
inline constexpr std::int32_t diagonal_cost = 1393;

constexpr std::int32_t step_cost(int step) {
    return is_diagonal(step) ? diagonal_cost : straight_cost;
}

/// How to get from one square to a goal: the length of the shortest route and its first step.
class Route {
public:
    /// No route.
    Route() = default;
    Route(std::int32_t cost, int step)
        : packed_((static_cast<std::uint32_t>(cost) << 4U) | static_cast<std::uint32_t>(step)) {}

    /// The step of a square that is the goal itself.
    static constexpr int arrived = 8;
    /// The step of a square that has no route, or whose search has not finished.
    static constexpr int unknown = 15;

    [[nodiscard]] bool exists() const { return step() != unknown; }
    [[nodiscard]] bool has_step() const { return step() < arrived; }
    [[nodiscard]] int step() const { return static_cast<int>(packed_ & 15U); }

    /// In units of which `straight_cost` make a square; larger than any real route without one.
    [[nodiscard]] std::int32_t cost() const { return static_cast<std::int32_t>(packed_ >> 4U); }
    [[nodiscard]] double squares() const { return cost() * (1.0 / straight_cost); }

private:
    std::uint32_t packed_ = ~0U;
};

/// Dijkstra's search outwards from a goal. It goes only as far as it is asked to, and carries on
/// from there the next time. Asking for a route never allocates.
class RouteSearch {
public:
    /// Keeps a reference to the grid.
    explicit RouteSearch(const Grid& grid);

    static std::size_t bytes_for(const Grid& grid);

    void restart(Mover mover, Square goal);

    Route route_from(Square from) {
        while (!field_[from].exists() && settle_next() != no_square) {
        }
        return field_[from];
    }

    /// The squares no further than `cost` from the goal, nearest first. Call it right after
    /// restart().
    std::vector<Square> squares_within(std::int32_t cost);

    /// The route from every square.
    std::span<const Route> whole_field();

private:
    /// With two step costs, two first-in-first-out queues stay sorted and no heap is needed.
    struct Queue {
        std::vector<Square> squares;
        std::size_t head = 0;
    };

    /// Fixes the route from the nearest square that has none yet, and returns that square.
    Square settle_next();
    Square pop_nearest();

    const Grid* grid_;
    Mover mover_ = Mover::player;
    std::vector<Route> field_;
    Queue straight_;
    Queue diagonal_;
};

}  // namespace aislelab
