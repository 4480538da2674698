#include "simcore/world/world.h"

namespace aislelab {

World::World(const Layout& layout, std::span<const Fixture> fixtures, bool seal_diagonals,
             RouteBudget budget, Method method)
    : grid_(layout, fixtures),
      sight_(grid_, seal_diagonals, method),
      landmarks_(grid_, sight_),
      budget_(method == Method::plain ? RouteBudget{0, 0} : budget),
      method_(method) {
    if (RouteTable::bytes_for(grid_) <= budget_.shared_bytes) {
        route_table_ = std::make_unique<RouteTable>(grid_);
    }
}

}  // namespace aislelab
