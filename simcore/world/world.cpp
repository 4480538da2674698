#include "simcore/world/world.h"

namespace aislelab {

World::World(const Layout& layout, std::span<const Fixture> fixtures, bool seal_diagonals,
             RouteBudget budget)
    : grid_(layout, fixtures),
      sight_(grid_, seal_diagonals),
      landmarks_(grid_, sight_),
      budget_(budget) {
    const std::size_t entries = 2 * static_cast<std::size_t>(grid_.size()) * grid_.size();
    if (entries * sizeof(Route) > budget.shared_bytes) {
        return;
    }
    route_table_.reserve(entries);
    RouteSearch search(grid_);
    for (Square goal = 0; goal < grid_.size(); ++goal) {
        for (const Mover mover : {Mover::player, Mover::hunter}) {
            search.restart(mover, goal);
            const std::span<const Route> field = search.whole_field();
            route_table_.insert(route_table_.end(), field.begin(), field.end());
        }
    }
}

}  // namespace aislelab
