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
        const Route* field = fields_[route_key(mover, goal)];
        if (field == nullptr) [[unlikely]] {
            return look_up(mover, from, goal);
        }
        return field[from];
    }

private:
    /// What it keeps never changes an answer, so callers may treat it as having no effects.
    [[nodiscard, gnu::pure, gnu::cold, gnu::noinline]] Route look_up(Mover mover, Square from,
                                                                     Square goal) const noexcept;

    const RouteTable* table_;
    /// The table's fields that this thread has met, which it reads without a lock.
    mutable std::vector<const Route*> fields_;
    std::unique_ptr<RouteSearch> search_;
    std::unique_ptr<RouteCache> cache_;
};

}  // namespace aislelab
