#pragma once

#include <compare>
#include <cstdint>
#include <limits>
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

    [[nodiscard]] bool exists() const { return packed_ != none; }
    [[nodiscard]] bool has_step() const { return step() < arrived; }
    [[nodiscard]] int step() const { return static_cast<int>(packed_ & 15U); }

    /// In units of which `straight_cost` make a square; larger than any real route without one.
    [[nodiscard]] std::int32_t cost() const { return static_cast<std::int32_t>(packed_ >> 4U); }
    [[nodiscard]] double squares() const { return cost() * (1.0 / straight_cost); }

    /// The shorter comes first; of two as short, the one whose step is listed first.
    friend auto operator<=>(Route, Route) = default;

private:
    /// It too has nowhere to step to.
    static constexpr std::uint32_t none = (~0U << 4U) | unsigned{arrived};

    std::uint32_t packed_ = none;
};

/// Dijkstra's search outwards from a goal. It goes only as far as it is asked to, and carries on
/// from there the next time. Asking for a route never allocates.
class RouteSearch {
public:
    /// Keeps a reference to the grid.
    explicit RouteSearch(const Grid& grid);

    void restart(Mover mover, Square goal);

    Route route_from(Square from) {
        return field_[from].cost() <= settled_cost_ ? field_[from] : search_on_to(from);
    }

    /// The squares no further than `cost` from the goal, nearest first. Call it right after
    /// restart().
    std::vector<Square> squares_within(std::int32_t cost);

    /// The route from every square. Those that cost more than this may not be the shortest.
    std::span<const Route> field_within(std::int32_t cost);
    std::span<const Route> whole_field() { return field_within(Route().cost()); }
    /// It has every route that there is, and none that costs more than it was asked for.
    [[nodiscard]] bool has_all_within(std::int32_t cost) const {
        return settled_cost_ <= cost && straight_.head == straight_.tail &&
               diagonal_.head == diagonal_.tail;
    }

private:
    struct Entry {
        Square square = no_square;
        std::int32_t cost = std::numeric_limits<std::int32_t>::max();
    };

    /// With two step costs, two first-in-first-out queues stay sorted and no heap is needed.
    struct Queue {
        std::vector<Entry> entries;
        std::size_t head = 0;
        std::size_t tail = 0;

        [[nodiscard]] Entry front() const { return head < tail ? entries[head] : Entry{}; }
    };

    /// Fixes the route from the nearest square that has none yet, and returns that square.
    Square settle_next();
    Entry pop_nearest();
    Route search_on_to(Square from);

    const Grid* grid_;
    Mover mover_ = Mover::player;
    /// Routes no longer than this are final.
    std::int32_t settled_cost_ = -1;
    std::vector<Route> field_;
    Queue straight_;
    Queue diagonal_;
};

}  // namespace aislelab
