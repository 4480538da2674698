#include "simcore/world/route_cache.h"

#include <algorithm>

namespace aislelab {

RouteCache::RouteCache(const Grid& grid, std::size_t budget_bytes)
    : slot_of_key_(2 * static_cast<std::size_t>(grid.size()), -1) {
    const std::size_t count = std::clamp<std::size_t>(budget_bytes / RouteSearch::bytes_for(grid),
                                                      1, slot_of_key_.size());
    slots_.reserve(count);
    while (slots_.size() < count) {
        slots_.push_back({RouteSearch(grid)});
    }
}

Route RouteCache::route(Mover mover, Square from, Square goal) {
    const int key = 2 * goal + static_cast<int>(mover);
    if (slot_of_key_[key] < 0) {
        const int free = free_a_slot();
        slot_of_key_[key] = free;
        slots_[free].key = key;
        slots_[free].search.restart(mover, goal);
    }
    Slot& slot = slots_[slot_of_key_[key]];
    slot.recently_used = true;
    return slot.search.route_from(from);
}

// The clock algorithm: a slot survives one turn of the hand after each use.
int RouteCache::free_a_slot() {
    while (true) {
        clock_hand_ = (clock_hand_ + 1) % slots_.size();
        Slot& slot = slots_[clock_hand_];
        if (!slot.recently_used) {
            if (slot.key >= 0) {
                slot_of_key_[slot.key] = -1;
            }
            return static_cast<int>(clock_hand_);
        }
        slot.recently_used = false;
    }
}

}  // namespace aislelab
