#pragma once

#include <optional>
#include <vector>

#include "simcore/world/route_search.h"

namespace aislelab {

/// Long routes to a goal that moves, for a body that follows them. It keeps the distances from a
/// square where the body once was. While the body is on a shortest route from there to the goal,
/// its own routes are among those, so only that corridor has to be traced, and not the ground all
/// round the goal. The answers are those of RouteSearch.
class RouteCorridor {
public:
    /// Keeps a reference to the grid.
    RouteCorridor(const Grid& grid, Mover mover);

    /// Between two different squares that are open to the mover.
    Route route(Square from, Square goal);
    /// A recent answer, or one for a square a little further along its route.
    [[nodiscard]] std::optional<Route> recalled(Square from, Square goal) const;

private:
    struct Answer {
        Square from = no_square;
        Square goal = no_square;
        Route route;
    };
    static constexpr std::size_t most_answers = 256;

    static std::size_t place_of(Square from, Square goal);
    /// Marks the squares of the shortest routes from the root to `goal`, back as far as `from` is.
    /// Returns whether that is one of them.
    bool trace(Square from, Square goal);
    [[nodiscard]] Route traced_route(Square from, Square goal) const;

    const Grid* grid_;
    Mover mover_;
    /// Outwards from the root.
    RouteSearch search_;
    std::span<const Route> field_;
    /// The squares of the corridor, and by square whether it is one.
    std::vector<Square> corridor_;
    std::vector<std::uint8_t> marks_;
    std::array<Answer, most_answers> answers_{};
};

}  // namespace aislelab
