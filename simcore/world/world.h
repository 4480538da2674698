#pragma once

#include <span>
#include <vector>

#include "simcore/world/landmarks.h"
#include "simcore/world/route_search.h"
#include "simcore/world/sight.h"

namespace aislelab {

struct RouteBudget {
    /// Plans whose route tables would be larger than this use a cache for each worker instead.
    std::size_t shared_bytes = std::size_t{96} << 20U;
    std::size_t cache_bytes = std::size_t{192} << 20U;
};

/// Everything that can be worked out once for a layout. Immutable, and shared by all threads.
class World {
public:
    World(const Layout& layout, std::span<const Fixture> fixtures, bool seal_diagonals,
          RouteBudget budget = {});

    // The members point at each other.
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const SightMasks& sight() const { return sight_; }
    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }
    [[nodiscard]] const RouteBudget& budget() const { return budget_; }

    /// Indexed by (2 x goal + mover) x grid size + from. Empty for a plan past the shared budget.
    [[nodiscard]] std::span<const Route> route_table() const { return route_table_; }

private:
    Grid grid_;
    SightMasks sight_;
    Landmarks landmarks_;
    RouteBudget budget_;
    std::vector<Route> route_table_;
};

}  // namespace aislelab
