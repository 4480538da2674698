#include "simcore/hunters/search_map.h"

#include <numbers>

namespace aislelab {

SearchMap::SearchMap(const Floor& floor) : floor_(&floor), marks_(floor.grid().size()) {
    touched_.reserve(marks_.size());
    possible_.reserve(marks_.size());
}

void SearchMap::reset() {
    for (const Square square : touched_) {
        marks_[square] = Standing::untouched;
    }
    touched_.clear();
    possible_.clear();
}

void SearchMap::seed(Square square, int tick, const Tuning& tuning) {
    reset();
    tuning_ = &tuning;
    seeded_on_ = tick;
    add(square);
}

void SearchMap::add(Square square) {
    marks_[square] = Standing::possible;
    touched_.push_back(square);
    possible_.push_back(square);
}

void SearchMap::spread(int tick) {
    if (possible_.empty()) {
        return;
    }
    // The player has a step's start, or a lead in full view would be cleared before it could
    // spread.
    const double metres =
        floor_->square_size() * std::numbers::sqrt2 +
        tuning_->search.spread_speed * (tick - seeded_on_) * tuning_->sim.tick_seconds();
    const double reach = std::min(metres, tuning_->search.radius) + 1e-3;
    const Grid& grid = floor_->grid();
    // The list grows as it is read.
    for (std::size_t read = 0; read < possible_.size();) {
        const Square square = possible_[read++];
        for (int step = 0; step < 8; ++step) {
            const Square next = grid.neighbour(square, step);
            if (marks_[next] == Standing::untouched && grid.can_step(Mover::player, square, step) &&
                floor_->metres(floor_->route(Mover::player, next, touched_.front())) <= reach) {
                add(next);
            }
        }
    }
}

}  // namespace aislelab
