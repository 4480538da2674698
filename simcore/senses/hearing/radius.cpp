#include "simcore/senses/earshot.h"

namespace aislelab::hearing_models {

bool radius(Passage& sound) {
    return sound.carries(sound.distance(), 1) &&
           sound.carries(sound.distance(), sound.door_share());
}

}  // namespace aislelab::hearing_models
