#include "simcore/senses/angles.h"
#include "simcore/senses/earshot.h"

namespace aislelab::hearing_models {

// A sound's level at 1 m is that which falls to 30 dB at its radius by the inverse square. The
// louder of the ambient levels at its two ends masks it.
bool snr(Passage& sound) {
    constexpr double quiet = 30;
    constexpr double inverse_square = 6.0206;
    const HearingTuning& hearing = *sound.hearing;
    const Terrain& terrain = sound.world->terrain();
    const double needed =
        hearing.threshold + std::max(terrain.ambient(sound.source_square, hearing),
                                     terrain.ambient(sound.ear_square, hearing));
    const double lost = hearing.falloff * portable_log2(std::max(sound.distance(), 0.01));
    const auto arrives = [&](double radius) {
        return radius > 0 &&
               quiet + inverse_square * portable_log2(radius) - lost + boundary_slack >= needed;
    };
    return arrives(sound.radius) && arrives(sound.radius * sound.door_share());
}

}  // namespace aislelab::hearing_models
