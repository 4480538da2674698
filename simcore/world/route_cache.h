#pragma once

#include <vector>

#include "simcore/world/route_corridor.h"

namespace aislelab {

/// One worker's routes on a plan too large for shared tables. It keeps the routes to a goal only as
/// far out as they have been asked for, so its memory does not grow with the square of the area.
/// Its size is fixed when it is made, and what it happens to hold never affects an answer.
class RouteCache {
public:
    /// Keeps a reference to the grid.
    RouteCache(const Grid& grid, std::size_t budget_bytes);

    Route route(Mover mover, Square from, Square goal);
    /// The route's cost alone, which can be read from either end.
    std::int32_t distance(Mover mover, Square from, Square goal);

private:
    /// The routes to one goal from a rectangle around it, row by row.
    struct Window {
        Coord corner;
        unsigned width = 0;
        unsigned height = 0;
        const Route* routes = nullptr;
        /// It has all routes up to this cost: that of no route, if it has all that there are.
        std::int32_t reach = -1;
    };
    struct Goal {
        /// The first of `windows_` is empty.
        std::uint32_t window = 0;
        /// How many corridors have lately been traced to it, and the number of the last.
        std::uint16_t corridors = 0;
        std::uint16_t last_corridor = 0;
    };

    [[nodiscard]] Mover shared(Mover mover) const { return movers_alike_ ? Mover::player : mover; }
    [[nodiscard]] std::optional<Route> kept(Mover mover, Square from, Square goal) const;
    [[nodiscard]] int squares_apart(Square one, Square other) const;
    Route search(Mover mover, Square from, Square goal);
    std::optional<Route> by_corridor(Mover mover, Square from, Square goal);
    void keep_window(Mover mover, Square goal, std::int32_t reach);

    const Grid* grid_;
    bool movers_alike_;
    RouteSearch search_;
    /// By route_key().
    std::vector<Goal> goals_;
    std::vector<Window> windows_;
    std::vector<Route> routes_;
    /// By mover. `askers_` has the square from which a long route was last wanted.
    std::array<RouteCorridor, 2> corridors_;
    std::array<Square, 2> askers_{};
    std::uint16_t corridors_traced_ = 0;
};

}  // namespace aislelab
