#include "simcore/world/route_table.h"

namespace aislelab {

bool movers_cross_alike(const Grid& grid) {
    for (Square square = 0; square < grid.size(); ++square) {
        if (grid.crosses(Mover::player, square) != grid.crosses(Mover::hunter, square)) {
            return false;
        }
    }
    return true;
}

RouteTable::RouteTable(const Grid& grid)
    : grid_(&grid),
      movers_alike_(movers_cross_alike(grid)),
      room_(static_cast<Route*>(::operator new(bytes_for(grid)))),
      // The first field has no routes, and serves every closed goal.
      free_room_(std::uninitialized_fill_n(room_.get(), grid.size(), Route())),
      fields_(2 * static_cast<std::size_t>(grid.size())) {}

std::size_t RouteTable::bytes_for(const Grid& grid) {
    const bool alike = movers_cross_alike(grid);
    std::size_t fields = 1;
    for (Square goal = 0; goal < grid.size(); ++goal) {
        fields += grid.crosses(Mover::player, goal) ? 1 : 0;
        fields += grid.crosses(Mover::hunter, goal) && !alike ? 1 : 0;
    }
    return fields * grid.size() * sizeof(Route);
}

const Route* RouteTable::field(Mover mover, Square goal, RouteSearch& search) const {
    if (!grid_->crosses(mover, goal)) {
        return room_.get();
    }
    const Route*& known = fields_[route_key(movers_alike_ ? Mover::player : mover, goal)];
    std::unique_lock lock(mutex_);
    if (known != nullptr) {
        return known;
    }
    lock.unlock();
    search.restart(mover, goal);
    const std::span<const Route> found = search.whole_field();
    lock.lock();
    if (known == nullptr) {
        known = free_room_;
        free_room_ = std::uninitialized_copy_n(found.begin(), found.size(), free_room_);
    }
    return known;
}

}  // namespace aislelab
