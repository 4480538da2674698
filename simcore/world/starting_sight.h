#pragma once

#include "simcore/world/sight.h"

namespace aislelab {

/// Whether the sight walk gets through on a run's first tick, when doors are as the plan has them.
inline bool sees_at_start(const Grid& grid, Square from, Square to, bool seal_diagonals) {
    const SightTrace trace = trace_sight(grid, from, to, seal_diagonals);
    const auto is_in_the_way = [&](const Door& door) {
        const Square square = grid.square(door.at);
        return door.shut && square != from && square != to &&
               std::ranges::count(trace.passed, square) > 0;
    };
    return trace.blocker == no_square && std::ranges::none_of(grid.parts().doors, is_in_the_way);
}

}  // namespace aislelab
