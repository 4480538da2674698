#include "simcore/world/route_cache.h"

#include <algorithm>
#include <utility>

#include "simcore/world/route_table.h"

namespace aislelab {
namespace {

// Squares.
constexpr int least_reach = 4;
/// A longer route is not worth a search all round its goal, unless that is asked for often.
constexpr int longest_near_route = 20;
/// Long routes from squares this near together are taken to be one body's.
constexpr int same_asker = 3;

/// A search all round a goal costs about as much as this many corridors.
constexpr int most_corridors = 8;
/// Those before this many others no longer count.
constexpr int lately = 32;
/// No more windows are kept than would fill the budget at this many squares each.
constexpr std::size_t small_window = 64;

}  // namespace

RouteCache::RouteCache(const Grid& grid, std::size_t budget_bytes)
    : grid_(&grid),
      movers_alike_(movers_cross_alike(grid)),
      search_(grid),
      goals_(2 * static_cast<std::size_t>(grid.size())),
      corridors_{RouteCorridor(grid, Mover::player), RouteCorridor(grid, Mover::hunter)} {
    routes_.reserve(std::max<std::size_t>(budget_bytes / sizeof(Route), grid.size()));
    windows_.reserve(routes_.capacity() / small_window + 2);
    windows_.emplace_back();
}

std::optional<Route> RouteCache::kept(Mover mover, Square from, Square goal) const {
    const Window& window = windows_[goals_[route_key(shared(mover), goal)].window];
    const auto column = static_cast<unsigned>(grid_->coord(from).column - window.corner.column);
    const auto row = static_cast<unsigned>(grid_->coord(from).row - window.corner.row);
    const Route route = column < window.width && row < window.height
                            ? window.routes[row * window.width + column]
                            : Route();
    return route.cost() <= window.reach ? std::optional(route) : std::nullopt;
}

[[gnu::noinline, gnu::hot]] Route RouteCache::route(Mover mover, Square from, Square goal) {
    const std::optional<Route> route = kept(mover, from, goal);
    return route ? *route : search(mover, from, goal);
}

[[gnu::noinline, gnu::hot]] std::int32_t RouteCache::distance(Mover mover, Square from,
                                                              Square goal) {
    std::optional<Route> route = kept(mover, from, goal);
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the way back is as long.
    route = route ? route : kept(mover, goal, from);
    return (route ? *route : search(mover, from, goal)).cost();
}

int RouteCache::squares_apart(Square one, Square other) const {
    return std::max(std::abs(grid_->coord(one).column - grid_->coord(other).column),
                    std::abs(grid_->coord(one).row - grid_->coord(other).row));
}

[[gnu::noinline]] Route RouteCache::search(Mover mover, Square from, Square goal) {
    // A search would go to the ends of the plan to find that a closed square has no route.
    if (!grid_->crosses(mover, from) || !grid_->crosses(mover, goal)) {
        return {};
    }
    if (squares_apart(from, goal) > longest_near_route) {
        if (const std::optional<Route> route = by_corridor(mover, from, goal)) {
            return *route;
        }
    }
    search_.restart(mover, goal);
    const Route route = search_.route_from(from);
    // The next to be asked for is often a little further out. A goal that is asked for again and
    // again soon has all its routes.
    const std::int64_t before = windows_[goals_[route_key(shared(mover), goal)].window].reach;
    const std::int64_t reach =
        std::max<std::int64_t>(route.cost() + least_reach * straight_cost, before + before / 2);
    keep_window(mover, goal,
                static_cast<std::int32_t>(std::min<std::int64_t>(reach, Route().cost())));
    return route;
}

/// For a body that keeps asking the way to a distant goal that keeps moving.
std::optional<Route> RouteCache::by_corridor(Mover mover, Square from, Square goal) {
    RouteCorridor& corridor = corridors_[static_cast<std::size_t>(mover)];
    const Square asker = std::exchange(askers_[static_cast<std::size_t>(mover)], from);
    if (const std::optional<Route> route = corridor.recalled(from, goal)) {
        return route;
    }
    Goal& asked = goals_[route_key(shared(mover), goal)];
    const auto since = static_cast<std::uint16_t>(corridors_traced_ - asked.last_corridor);
    asked.corridors = since < lately ? asked.corridors + 1 : 1;
    asked.last_corridor = ++corridors_traced_;
    if (squares_apart(asker, from) > same_asker || asked.corridors > most_corridors) {
        return std::nullopt;
    }
    return corridor.route(from, goal);
}

void RouteCache::keep_window(Mover mover, Square goal, std::int32_t reach) {
    const std::span<const Route> field = search_.field_within(reach);
    const int squares = reach / straight_cost;
    const Coord at = grid_->coord(goal);
    const Coord corner{std::max(at.column - squares, 0), std::max(at.row - squares, 0)};
    const unsigned width = std::min(at.column + squares + 1, grid_->width()) - corner.column;
    const unsigned height = std::min(at.row + squares + 1, grid_->height()) - corner.row;
    if (routes_.size() + std::size_t{width} * height > routes_.capacity() ||
        windows_.size() == windows_.capacity()) {
        std::ranges::fill(goals_, Goal());
        windows_.resize(1);
        routes_.clear();
    }
    goals_[route_key(shared(mover), goal)].window = windows_.size();
    windows_.push_back({corner, width, height, routes_.data() + routes_.size(),
                        search_.has_all_within(reach) ? Route().cost() : reach});
    for (Coord start = corner; start.row < corner.row + static_cast<int>(height); ++start.row) {
        const std::span<const Route> row = field.subspan(grid_->square(start), width);
        routes_.insert(routes_.end(), row.begin(), row.end());
    }
}

}  // namespace aislelab
