#include "simcore/senses/earshot.h"

namespace aislelab::hearing_models {

// The sound takes a hunter's shortest route, or the straight line where that is in plain view.
bool path(Passage& sound) {
    if (!sound.carries(sound.distance(), 1)) {
        return false;
    }
    const Floor& floor = sound.world->floor();
    if (sound.world->is_plain_view(sound.source_square, sound.ear_square)) {
        return true;
    }
    const Route route = floor.route(Mover::hunter, sound.source_square, sound.ear_square);
    if (!route.exists() || !sound.carries(floor.metres(route), 1)) {
        return false;
    }
    double share = 1;
    for (Square at = sound.source_square; at != sound.ear_square; ++sound.tests) {
        at = floor.grid().neighbour(at, floor.route(Mover::hunter, at, sound.ear_square).step());
        share *= sound.world->is_shut(at) ? sound.hearing->door_factor : 1;
        if (sound.corners != nullptr) {
            sound.corners->push_back(floor.centre(at));
        }
    }
    return sound.carries(floor.metres(route), share);
}

}  // namespace aislelab::hearing_models
