#include "simcore/world/route_search.h"

#include <algorithm>
#include <bit>

namespace aislelab {
namespace {

constexpr std::array<int, 8> opposite_step{2, 3, 0, 1, 6, 7, 4, 5};

/// By a square's own first step, the steps to neighbours whose shortest route may lead through it.
/// The others are nearer to the square that it leads to.
constexpr std::array<std::uint8_t, Route::arrived + 1> onward_steps = [] {
    std::array<std::uint8_t, Route::arrived + 1> masks{};
    for (std::size_t own = 0; own < steps.size(); ++own) {
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const int along =
                steps[own].column * steps[step].column + steps[own].row * steps[step].row;
            if (along < 0 || (along == 0 && !is_diagonal(static_cast<int>(own)))) {
                masks[own] |= 1U << step;
            }
        }
    }
    masks[Route::arrived] = 0xff;
    return masks;
}();

}  // namespace

RouteSearch::RouteSearch(const Grid& grid) : grid_(&grid), field_(grid.size()) {
    // Costs only grow along a queue, so a square enters each at most once.
    straight_.entries.resize(field_.size() + 1);
    diagonal_.entries.resize(field_.size() + 1);
}

void RouteSearch::restart(Mover mover, Square goal) {
    for (Queue* queue : {&straight_, &diagonal_}) {
        for (const Entry touched : std::span(queue->entries).first(queue->tail)) {
            field_[touched.square] = Route();
        }
        queue->head = queue->tail = 0;
    }
    mover_ = mover;
    settled_cost_ = -1;
    if (grid_->crosses(mover, goal)) {
        field_[goal] = Route(0, Route::arrived);
        straight_.entries[straight_.tail++] = {goal, 0};
    }
}

[[gnu::flatten]] std::vector<Square> RouteSearch::squares_within(std::int32_t cost) {
    std::vector<Square> squares;
    for (Square next = settle_next(); next != no_square && settled_cost_ <= cost;
         next = settle_next()) {
        squares.push_back(next);
    }
    return squares;
}

[[gnu::flatten]] std::span<const Route> RouteSearch::field_within(std::int32_t cost) {
    while (settled_cost_ < cost && settle_next() != no_square) {
    }
    return field_;
}

[[gnu::flatten]] Route RouteSearch::search_on_to(Square from) {
    while (grid_->crosses(mover_, from) && field_[from].cost() > settled_cost_ &&
           settle_next() != no_square) {
    }
    return field_[from];
}

RouteSearch::Entry RouteSearch::pop_nearest() {
    while (diagonal_.front().cost < straight_.front().cost) {
        // A straight step may since have given it a shorter route.
        const Entry entry = diagonal_.entries[diagonal_.head++];
        if (field_[entry.square].cost() == entry.cost) {
            return entry;
        }
    }
    return straight_.head < straight_.tail ? straight_.entries[straight_.head++] : Entry{};
}

Square RouteSearch::settle_next() {
    const auto [square, cost] = pop_nearest();
    if (square == no_square) {
        return no_square;
    }
    settled_cost_ = cost;
    const auto offer = [&, from = square](unsigned open, std::int32_t longer, Queue& queue) {
        for (; open != 0; open &= open - 1) {
            const int step = std::countr_zero(open);
            const Square next = grid_->neighbour(from, step);
            const Route known = field_[next];
            field_[next] = std::min(known, Route(longer, opposite_step[step]));
            queue.entries[queue.tail] = {next, longer};
            queue.tail += longer < known.cost() ? 1 : 0;
        }
    };
    const unsigned open = grid_->open_steps(mover_, square) & onward_steps[field_[square].step()];
    offer(open & 0x0fU, cost + straight_cost, straight_);
    offer(open & 0xf0U, cost + diagonal_cost, diagonal_);
    return square;
}

}  // namespace aislelab
