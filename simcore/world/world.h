#pragma once

#include <memory>
#include <span>

#include "simcore/world/landmarks.h"
#include "simcore/world/route_table.h"
#include "simcore/world/sight.h"

namespace aislelab {

struct RouteBudget {
    /// Plans whose route tables could grow larger than this use a cache for each worker instead.
    std::size_t shared_bytes = std::size_t{256} << 20U;
    std::size_t cache_bytes = std::size_t{16} << 20U;
};

/// Everything that can be worked out once for a layout. Shared by all threads.
class World {
public:
    World(const Layout& layout, std::span<const Fixture> fixtures, bool seal_diagonals,
          RouteBudget budget = {}, Method method = Method::quick);

    // The members point at each other.
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const SightMasks& sight() const { return sight_; }
    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }
    [[nodiscard]] const RouteBudget& budget() const { return budget_; }
    [[nodiscard]] Method method() const { return method_; }

    /// Null for a plan past the shared budget.
    [[nodiscard]] const RouteTable* route_table() const { return route_table_.get(); }

private:
    Grid grid_;
    SightMasks sight_;
    Landmarks landmarks_;
    RouteBudget budget_;
    Method method_;
    std::unique_ptr<RouteTable> route_table_;
};

}  // namespace aislelab
