#pragma once

#include <memory>

#include "simcore/world/route_cache.h"
#include "simcore/world/world.h"

namespace aislelab {

/// One thread's routes: from the world's table if it has one, and otherwise from a cache.
class RouteFinder {
public:
    /// Keeps a reference to the world.
    explicit RouteFinder(const World& world);

    [[nodiscard]] Route route(Mover mover, Square from, Square goal) const {
        return Field(*this, mover, goal).from(from);
    }

    [[nodiscard]] std::int32_t distance(Mover mover, Square from, Square goal) const {
        const Route* routes = fields_[route_key(mover, goal)];
        return routes != nullptr ? routes[from].cost() : look_up_distance(mover, from, goal);
    }

    /// A hint that this route will soon be asked for. The table is larger than the nearer caches.
    void expect([[maybe_unused]] Mover mover, [[maybe_unused]] Square from,
                [[maybe_unused]] Square goal) const {
#ifdef __GNUC__
        if (const Route* routes = fields_[route_key(mover, goal)]) {
            __builtin_prefetch(routes + from);
        }
#endif
    }

    /// The routes to one goal, for a loop that asks for many.
    class Field {
    public:
        Field(const RouteFinder& finder, Mover mover, Square goal)
            : finder_(&finder),
              mover_(mover),
              goal_(goal),
              routes_(finder.fields_[route_key(mover, goal)]) {}

        [[nodiscard]] Route from(Square square) const {
            if (routes_ == nullptr) [[unlikely]] {
                return finder_->look_up(mover_, square, goal_);
            }
            return routes_[square];
        }

    private:
        const RouteFinder* finder_;
        Mover mover_;
        Square goal_;
        const Route* routes_;
    };

private:
    /// What it keeps never changes an answer, so callers may treat it as having no effects.
    [[nodiscard, gnu::pure, gnu::cold, gnu::noinline]] Route look_up(Mover mover, Square from,
                                                                     Square goal) const noexcept;
    [[nodiscard, gnu::pure, gnu::cold, gnu::noinline]] std::int32_t look_up_distance(
        Mover mover, Square from, Square goal) const noexcept;

    const RouteTable* table_;
    /// The table's fields that this thread has met, which it reads without a lock.
    mutable std::vector<const Route*> fields_;
    std::unique_ptr<RouteSearch> search_;
    std::unique_ptr<RouteCache> cache_;
};

}  // namespace aislelab
