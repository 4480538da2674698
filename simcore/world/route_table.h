#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "simcore/world/route_search.h"

namespace aislelab {

/// The routes between all squares of a plan, for all threads. The routes to a goal are worked out
/// when they are first asked for, and only then take memory. They never change after that.
class RouteTable {
public:
    explicit RouteTable(const Grid& grid);

    /// The most that it can grow to.
    static std::size_t bytes_for(const Grid& grid);

    /// The route to `goal` from every square. `search` is the calling thread's own.
    const Route* field(Mover mover, Square goal, RouteSearch& search) const;

private:
    struct Release {
        void operator()(Route* room) const { ::operator delete(room); }
    };

    const Grid* grid_;
    bool movers_alike_;
    std::unique_ptr<Route, Release> room_;
    mutable std::mutex mutex_;
    mutable Route* free_room_;
    mutable std::vector<const Route*> fields_;
};

/// Whether the two movers cross the same squares, and so can share their routes.
bool movers_cross_alike(const Grid& grid);

/// Where the routes to a goal are kept, in a list of twice the grid's size.
constexpr std::size_t route_key(Mover mover, Square goal) {
    return 2 * static_cast<std::size_t>(goal) + static_cast<std::size_t>(mover);
}

}  // namespace aislelab
