#include "simcore/world/floor.h"

namespace aislelab {

const Loop* nearest_loop(const Floor& floor, Square own) {
    // Routes are the same both ways, and asking for one goal is the cheaper way round.
    const auto way_to = [&](Square corner) { return floor.route(Mover::player, corner, own); };
    const Loop* nearest = nullptr;
    std::int32_t least = Route().cost();
    for (const Loop& loop : floor.landmarks().loops()) {
        const auto costs =
            std::ranges::minmax(loop, {}, [&](Square corner) { return way_to(corner).cost(); });
        const std::int32_t cost = way_to(costs.min).cost();
        if (cost < least && way_to(costs.max).exists()) {
            nearest = &loop;
            least = cost;
        }
    }
    return nearest;
}

}  // namespace aislelab
