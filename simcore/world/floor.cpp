#include "simcore/world/floor.h"

namespace aislelab {

const Loop* nearest_loop(const Floor& floor, Square from) {
    const Loop* nearest = nullptr;
    std::int32_t least = Route().cost();
    for (const Loop& loop : floor.landmarks().loops()) {
        const auto costs = std::ranges::minmax(loop, {}, [&](Square corner) {
            return floor.route(Mover::player, corner, from).cost();
        });
        const std::int32_t cost = floor.route(Mover::player, costs.min, from).cost();
        if (cost < least && floor.route(Mover::player, costs.max, from).exists()) {
            nearest = &loop;
            least = cost;
        }
    }
    return nearest;
}

}  // namespace aislelab
