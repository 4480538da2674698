#pragma once

#include <vector>

#include "simcore/world/route_search.h"

namespace aislelab {

/// One worker's routes on a plan too large for shared tables. Its size is fixed when it is made,
/// and what it happens to hold never affects an answer.
class RouteCache {
public:
    RouteCache(const Grid& grid, std::size_t budget_bytes);

    Route route(Mover mover, Square from, Square goal);

private:
    struct Slot {
        RouteSearch search;
        int key = -1;
        bool recently_used = false;
    };

    int free_a_slot();

    std::vector<Slot> slots_;
    std::vector<int> slot_of_key_;
    std::size_t clock_hand_ = 0;
};

}  // namespace aislelab
