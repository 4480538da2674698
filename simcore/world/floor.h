#pragma once

#include <memory>

#include "simcore/world/route_finder.h"

namespace aislelab {

/// One thread's way to ask about a world, in squares and in metres. It knows nothing of who is on
/// the floor, so bots may hold it.
class Floor {
public:
    Floor(std::shared_ptr<const World> world, double square_size)
        : world_(std::move(world)),
          grid_(&world_->grid()),
          centres_(grid_->centres().data()),
          sight_(world_->sight()),
          routes_(*world_),
          square_size_(square_size),
          squares_per_metre_(1 / square_size),
          snap_bias_(
              std::ldexp(3.0, 1 + std::ilogb((grid_->width() + grid_->height()) * square_size))) {}

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Grid& grid() const { return *grid_; }
    [[nodiscard]] const Landmarks& landmarks() const { return world_->landmarks(); }
    [[nodiscard]] const SightMasks::Lines& sight() const { return sight_; }
    [[nodiscard]] double square_size() const { return square_size_; }

    [[nodiscard]] Vec2 centre(Square square) const { return centres_[square] * square_size_; }

    /// Rounds off the last bit or two of a position or a stride, so that any sum of them on this
    /// plan is exact: n strides then lead to the same place whether they are taken singly or at
    /// once.
    [[nodiscard]] Vec2 snapped(Vec2 v) const {
        return {(v.x + snap_bias_) - snap_bias_, (v.y + snap_bias_) - snap_bias_};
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

    [[nodiscard]] bool clear_line(Square from, Square to) const { return sight_.clear(from, to); }

    /// Queries that share a goal are the cheapest.
    [[nodiscard]] Route route(Mover mover, Square from, Square goal) const {
        return routes_.route(mover, from, goal);
    }

    void expect_route(Mover mover, Square from, Square goal) const {
        routes_.expect(mover, from, goal);
    }

    /// The route's cost alone. On a large plan, queries that share either end are cheap.
    [[nodiscard]] std::int32_t distance(Mover mover, Square from, Square goal) const {
        return routes_.distance(mover, from, goal);
    }

    [[nodiscard]] RouteFinder::Field routes_to(Mover mover, Square goal) const {
        return {routes_, mover, goal};
    }

    [[nodiscard]] double metres(Route route) const { return route.squares() * square_size_; }

private:
    std::shared_ptr<const World> world_;
    const Grid* grid_;
    const Vec2* centres_;
    SightMasks::Lines sight_;
    RouteFinder routes_;
    double square_size_;
    double squares_per_metre_;
    double snap_bias_;
};

/// The loop with the nearest corner, of those that the player can get all round; null if there is
/// none.
const Loop* nearest_loop(const Floor& floor, Square own);

}  // namespace aislelab
