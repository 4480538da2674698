#pragma once

#include <list>
#include <mutex>

#include "simcore/tuning/game.h"
#include "simcore/world/world.h"

namespace aislelab {

/// Builds each distinct world once. Safe to share between threads.
class WorldCache {
public:
    /// On a large plan, this many workers share one allowance for their route caches.
    explicit WorldCache(int workers = 1, Method method = Method::quick)
        : workers_(workers), method_(method) {}

    std::shared_ptr<const World> world_for(const Game& game, int night);

private:
    struct Entry {
        std::shared_ptr<const Layout> layout;
        std::vector<Fixture> fixtures;
        bool seal_diagonals = false;
        std::once_flag built;
        std::shared_ptr<const World> world;
    };

    int workers_;
    Method method_;
    std::mutex mutex_;
    std::list<Entry> entries_;
};

}  // namespace aislelab
