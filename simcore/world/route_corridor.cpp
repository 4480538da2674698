#include "simcore/world/route_corridor.h"

#include <bit>

namespace aislelab {
namespace {

/// The body is likely to ask again from this many squares along its route.
constexpr int squares_ahead = 8;

}  // namespace

RouteCorridor::RouteCorridor(const Grid& grid, Mover mover)
    : grid_(&grid), mover_(mover), search_(grid), marks_(grid.size()) {
    corridor_.reserve(marks_.size());
}

std::size_t RouteCorridor::place_of(Square from, Square goal) {
    return (((static_cast<std::uint32_t>(from) * 0x9e3779b1U) + goal) * 0x9e3779b1U >> 16U) %
           most_answers;
}

std::optional<Route> RouteCorridor::recalled(Square from, Square goal) const {
    const Answer& answer = answers_[place_of(from, goal)];
    return answer.from == from && answer.goal == goal ? std::optional(answer.route) : std::nullopt;
}

Route RouteCorridor::route(Square from, Square goal) {
    if (!trace(from, goal)) {
        search_.restart(mover_, from);
        if (!trace(from, goal)) {
            return {};
        }
    }
    const Route whole = traced_route(from, goal);
    Square at = grid_->neighbour(from, whole.step());
    for (int count = 0; count < squares_ahead && at != goal; ++count) {
        const Route route = traced_route(at, goal);
        answers_[place_of(at, goal)] = {at, goal, route};
        at = grid_->neighbour(at, route.step());
    }
    // Last, as it is the likeliest to be asked for and may share a place.
    answers_[place_of(from, goal)] = {from, goal, whole};
    return whole;
}

bool RouteCorridor::trace(Square from, Square goal) {
    const Route whole = search_.route_from(goal);
    if (!whole.exists()) {
        return false;
    }
    field_ = search_.field_within(whole.cost());
    for (const Square square : corridor_) {
        marks_[square] = 0;
    }
    corridor_.assign(1, goal);
    marks_[goal] = 1;
    const std::int32_t least = field_[from].cost();
    // The list grows as it is read.
    for (std::size_t read = 0; read < corridor_.size();) {
        const Square square = corridor_[read++];
        const std::int32_t cost = field_[square].cost();
        const unsigned open = cost > least ? grid_->open_steps(mover_, square) : 0;
        // No step before its own leads back to the root as soon.
        for (unsigned left = open & (~0U << field_[square].step()); left != 0; left &= left - 1) {
            const int step = std::countr_zero(left);
            const Square next = grid_->neighbour(square, step);
            if (field_[next].cost() + step_cost(step) == cost && marks_[next] == 0) {
                marks_[next] = 1;
                corridor_.push_back(next);
            }
        }
    }
    return marks_[from] != 0;
}

Route RouteCorridor::traced_route(Square from, Square goal) const {
    const std::int32_t cost = field_[from].cost();
    int step = 0;
    for (; step < Route::arrived; ++step) {
        const Square next = grid_->neighbour(from, step);
        if (grid_->can_step(mover_, from, step) && marks_[next] != 0 &&
            field_[next].cost() == cost + step_cost(step)) {
            break;
        }
    }
    return {field_[goal].cost() - cost, step};
}

}  // namespace aislelab
