#include "simcore/world/route_finder.h"

namespace aislelab {

RouteFinder::RouteFinder(const World& world)
    : grid_(&world.grid()),
      table_(world.route_table()),
      fields_(2 * static_cast<std::size_t>(world.grid().size())) {
    if (table_ != nullptr) {
        search_ = std::make_unique<RouteSearch>(world.grid());
    } else {
        cache_ = std::make_unique<RouteCache>(world.grid(), world.budget().cache_bytes);
    }
}

Route RouteFinder::look_up(Mover mover, Square from, Square goal) const noexcept {
    if (cache_) {
        // A search would go to the ends of the plan to find that a closed square has no route.
        return grid_->crosses(mover, from) ? cache_->route(mover, from, goal) : Route();
    }
    const Route* field = table_->field(mover, goal, *search_);
    fields_[route_key(mover, goal)] = field;
    return field[from];
}

}  // namespace aislelab
