#include "simcore/world/route_search.h"

#include <algorithm>
#include <bit>

namespace aislelab {

RouteSearch::RouteSearch(const Grid& grid) : grid_(&grid), field_(grid.size()) {
    // Costs only grow along a queue, so a square enters each at most once.
    straight_.squares.reserve(field_.size());
    diagonal_.squares.reserve(field_.size());
}

std::size_t RouteSearch::bytes_for(const Grid& grid) {
    return grid.size() * (sizeof(Route) + 2 * sizeof(Square));
}

void RouteSearch::restart(Mover mover, Square goal) {
    for (Queue* queue : {&straight_, &diagonal_}) {
        for (const Square touched : queue->squares) {
            field_[touched] = Route();
        }
        queue->squares.clear();
        queue->head = 0;
    }
    mover_ = mover;
    if (grid_->crosses(mover, goal)) {
        field_[goal] = Route(0, Route::unknown);
        straight_.squares.push_back(goal);
    }
}

std::vector<Square> RouteSearch::squares_within(std::int32_t cost) {
    std::vector<Square> squares;
    for (Square next = settle_next(); next != no_square && field_[next].cost() <= cost;
         next = settle_next()) {
        squares.push_back(next);
    }
    return squares;
}

std::span<const Route> RouteSearch::whole_field() {
    while (settle_next() != no_square) {
    }
    return field_;
}

Square RouteSearch::pop_nearest() {
    Queue* nearest = nullptr;
    for (Queue* queue : {&straight_, &diagonal_}) {
        while (queue->head < queue->squares.size() &&
               field_[queue->squares[queue->head]].exists()) {
            ++queue->head;
        }
        if (queue->head < queue->squares.size() &&
            (nearest == nullptr || field_[queue->squares[queue->head]].cost() <
                                       field_[nearest->squares[nearest->head]].cost())) {
            nearest = queue;
        }
    }
    return nearest != nullptr ? nearest->squares[nearest->head++] : no_square;
}

Square RouteSearch::settle_next() {
    const Square square = pop_nearest();
    if (square == no_square) {
        return no_square;
    }
    const std::int32_t cost = field_[square].cost();
    int first_step = Route::arrived;
    for (unsigned open = grid_->open_steps(mover_, square); open != 0; open &= open - 1) {
        const int step = std::countr_zero(open);
        const Square next = grid_->neighbour(square, step);
        if (field_[next].cost() == cost - step_cost(step)) {
            first_step = std::min(first_step, step);
        } else if (cost + step_cost(step) < field_[next].cost()) {
            field_[next] = Route(cost + step_cost(step), Route::unknown);
            (is_diagonal(step) ? diagonal_ : straight_).squares.push_back(next);
        }
    }
    field_[square] = Route(cost, first_step);
    return square;
}

}  // namespace aislelab
