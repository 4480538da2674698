#pragma once

#include <memory>

#include "simcore/world/route_cache.h"
#include "simcore/world/world.h"

namespace aislelab {

/// One thread's way to ask about a world, in squares and in metres. It knows nothing of who is on
/// the floor, so bots may hold it.
class Floor {
public:
    Floor(std::shared_ptr<const World> world, double square_size)
        : world_(std::move(world)),
          grid_(&world_->grid()),
          table_(world_->route_table().data()),
          table_stride_(grid_->size()),
          square_size_(square_size),
          squares_per_metre_(1 / square_size) {
        if (world_->route_table().empty()) {
            cache_ = std::make_unique<RouteCache>(*grid_, world_->budget().cache_bytes);
        }
    }

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Grid& grid() const { return *grid_; }
    [[nodiscard]] const Landmarks& landmarks() const { return world_->landmarks(); }
    [[nodiscard]] double square_size() const { return square_size_; }

    [[nodiscard]] Vec2 centre(Square square) const {
        const Coord at = grid_->coord(square);
        return {(at.column + 0.5) * square_size_, (at.row + 0.5) * square_size_};
    }

    /// The position must be on the plan.
    [[nodiscard]] Square square_at(Vec2 position) const {
        return grid_->square({static_cast<int>(position.x * squares_per_metre_),
                              static_cast<int>(position.y * squares_per_metre_)});
    }

    /// The square at any position, if the mover may stand there; otherwise no_square.
    [[nodiscard]] Square open_square_at(Mover mover, Vec2 position) const {
        const Vec2 scaled = position * squares_per_metre_;
        if (scaled.x < 0 || scaled.y < 0 || scaled.x >= grid_->width() ||
            scaled.y >= grid_->height()) {
            return no_square;
        }
        const Square square = square_at(position);
        return grid_->crosses(mover, square) ? square : no_square;
    }

    [[nodiscard]] bool clear_line(Square from, Square to) const {
        return world_->sight().clear(from, to);
    }

    /// Queries that share a goal are the cheapest.
    [[nodiscard]] Route route(Mover mover, Square from, Square goal) const {
        if (cache_) [[unlikely]] {
            return cache_->route(mover, from, goal);
        }
        return table_[(2 * goal + static_cast<int>(mover)) * table_stride_ + from];
    }

    [[nodiscard]] double metres(Route route) const { return route.squares() * square_size_; }

private:
    std::shared_ptr<const World> world_;
    const Grid* grid_;
    const Route* table_;
    int table_stride_;
    double square_size_;
    double squares_per_metre_;
    std::unique_ptr<RouteCache> cache_;
};

/// The loop with the nearest corner, of those that the player can get all round; null if there is
/// none.
const Loop* nearest_loop(const Floor& floor, Square own);

}  // namespace aislelab
