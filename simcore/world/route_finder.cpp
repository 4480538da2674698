#include "simcore/world/route_finder.h"

namespace aislelab {

RouteFinder::RouteFinder(const World& world)
    : table_(world.route_table()), fields_(2 * static_cast<std::size_t>(world.grid().size())) {
    if (table_ != nullptr) {
        search_ = std::make_unique<RouteSearch>(world.grid());
    } else {
        cache_ = std::make_unique<RouteCache>(world.grid(), world.budget().cache_bytes);
    }
}

Route RouteFinder::look_up(Mover mover, Square from, Square goal) const noexcept {
    if (cache_) {
        return cache_->route(mover, from, goal);
    }
    const Route* field = table_->field(mover, goal, *search_);
    fields_[route_key(mover, goal)] = field;
    return field[from];
}

std::int32_t RouteFinder::look_up_distance(Mover mover, Square from, Square goal) const noexcept {
    return cache_ ? cache_->distance(mover, from, goal) : look_up(mover, from, goal).cost();
}

}  // namespace aislelab
