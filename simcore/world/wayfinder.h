#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "simcore/world/floor.h"

namespace aislelab {

/// Routes with tolls on their squares, for what the route tables cannot know: shut doors and
/// exposure. It is A*, with the tables as its estimate.
class Wayfinder {
public:
    static constexpr double closed = -1;
    static constexpr std::int32_t no_horizon = std::numeric_limits<std::int32_t>::max();

    /// Keeps a reference to the floor.
    explicit Wayfinder(const Floor& floor) : floor_(&floor), nodes_(floor.grid().size()) {
        open_.reserve(2 * nodes_.size());
        path_.reserve(nodes_.size());
    }

    /// The squares after `from` on the cheapest way to `goal`; empty if there is none. The way ends
    /// early once it is `horizon` long, in route cost. `toll(square, length so far)` gives the
    /// price of entering a square, in squares of route, or `closed`.
    template <typename Toll>
    std::span<const Square> find(Mover mover, Square from, Square goal, std::int32_t horizon,
                                 const Toll& toll) {
        ++search_;
        open_.clear();
        path_.clear();
        nodes_[from] = {.search = search_};
        if (floor_->route(mover, from, goal).exists()) {
            open_.push_back({0, static_cast<std::uint64_t>(from)});
        }
        while (!open_.empty()) {
            std::ranges::pop_heap(open_, std::greater());
            auto square = static_cast<Square>(open_.back().rest);
            open_.pop_back();
            if (square == goal || nodes_[square].length >= horizon) {
                for (; square != from; square = nodes_[square].parent) {
                    path_.push_back(square);
                }
                std::ranges::reverse(path_);
                break;
            }
            if (!std::exchange(nodes_[square].settled, true)) {
                open_neighbours(mover, square, goal, toll);
            }
        }
        return path_;
    }

private:
    struct Visit {
        std::int64_t cost = 0;
        std::int64_t toll = 0;
        std::int32_t length = 0;
        Square parent = no_square;
        std::uint32_t search = 0;
        bool settled = false;
    };

    /// Ordered completely, so that no tie is left to the library's heap.
    struct Candidate {
        std::int64_t whole_cost;
        /// The cost left in the upper half, and the square in the lower.
        std::uint64_t rest;

        friend bool operator>(const Candidate& a, const Candidate& b) {
            return a.whole_cost + (a.rest > b.rest ? 1 : 0) > b.whole_cost;
        }
    };

    template <typename Toll>
    void open_neighbours(Mover mover, Square square, Square goal, const Toll& toll) {
        const Visit& here = nodes_[square];
        const RouteFinder::Field to_goal = floor_->routes_to(mover, goal);
        for (unsigned open = floor_->grid().open_steps(mover, square); open != 0;
             open &= open - 1) {
            const int step = std::countr_zero(open);
            const Square next = floor_->grid().neighbour(square, step);
            Visit& there = nodes_[next];
            const std::int32_t length = here.length + step_cost(step);
            if (there.search != search_) {
                const double squares = std::min(toll(next, length), 1e6);
                there = {.cost = std::numeric_limits<std::int64_t>::max(),
                         .toll = static_cast<std::int64_t>(squares * straight_cost),
                         .search = search_,
                         .settled = squares < 0};
            }
            const std::int64_t cost = here.cost + step_cost(step) + there.toll;
            if (!there.settled && cost < there.cost) {
                there.cost = cost;
                there.length = length;
                there.parent = square;
                const std::int32_t left = to_goal.from(next).cost();
                open_.push_back({cost + left, (static_cast<std::uint64_t>(left) << 32U) + next});
                std::ranges::push_heap(open_, std::greater());
            }
        }
    }

    const Floor* floor_;
    std::vector<Visit> nodes_;
    std::vector<Candidate> open_;
    std::vector<Square> path_;
    std::uint32_t search_ = 0;
};

}  // namespace aislelab
