#include "simcore/senses/earshot.h"

namespace aislelab::hearing_models {

bool occluded(Passage& sound) {
    if (!sound.carries(sound.distance(), 1)) {
        return false;
    }
    const Grid& grid = sound.world->floor().grid();
    double share = sound.door_share();
    for_each_between(grid, sound.source_square, sound.ear_square, [&](Square square) {
        ++sound.tests;
        // Glass stops no sight, and still counts.
        const bool solid =
            grid.blocks_sight(square) || (sound.world->terrain().at(square).see_through > 0 &&
                                          !grid.crosses(Mover::player, square));
        share *= solid ? sound.hearing->wall_factor : 1;
    });
    return sound.carries(sound.distance(), share);
}

}  // namespace aislelab::hearing_models
