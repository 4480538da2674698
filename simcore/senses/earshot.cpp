#include "simcore/senses/earshot.h"

#include <limits>

#include "simcore/senses/angles.h"

namespace aislelab {
namespace {

/// What the listener's state, and its place from the player, make of a radius.
double listening_share(const Tuning& tuning, const Viewer& listener, const Target& source,
                       Sound sound) {
    const HearingTuning& hearing = tuning.hearing;
    double share =
        hearing.acuity * std::array{hearing.unaware, hearing.agitated,
                                    hearing.alerted}[static_cast<std::size_t>(listener.alertness)];
    if (sound != Sound::decoy && (hearing.behind != 1 || hearing.off_screen != 1)) {
        const Vec2 way = direction_of(listener.position - source.position, source.facing);
        const double cosine = dot(source.facing, way);
        const bool on_screen = cosine + boundary_slack >= unit_at(tuning.player.view_angle / 2).x;
        share *=
            part_way(hearing.behind, 1, (1 + cosine) / 2) * (on_screen ? 1 : hearing.off_screen);
    }
    return share;
}

}  // namespace

double Passage::door_share() const {
    double share = 1;
    for (int doors = world->shut_doors_between(source_square, ear_square); doors > 0; --doors) {
        share *= hearing->door_factor;
    }
    return share;
}

double radius_of_sound(const Tuning& tuning, Sound sound, Stance stance) {
    const NoiseTuning& noise = tuning.noise;
    const double steps_share = (stance == Stance::stand ? 1 : tuning.stance.low_noise) *
                               (tuning.hearing.speed_scaling ? tuning.stance.speed_of(stance) : 1);
    return std::array{
        noise.walk * steps_share, noise.sprint,       noise.scanner, noise.cans, noise.breathing,
        tuning.hearing.presence,  tuning.decoy.noise, noise.work}[static_cast<std::size_t>(sound)];
}

double furthest_hearing(const Tuning& tuning) {
    const HearingTuning& hearing = tuning.hearing;
    if (hearing.model == HearingModel::snr) {
        return std::numeric_limits<double>::infinity();  // A quiet enough place has no limit.
    }
    double loudest = 0;
    for (std::size_t sound = 0; sound < sound_names.size(); ++sound) {
        loudest =
            std::max(loudest, radius_of_sound(tuning, static_cast<Sound>(sound), Stance::stand));
    }
    return loudest * hearing.acuity * std::max(1.0, hearing.off_screen) *
           std::max({hearing.unaware, hearing.agitated, hearing.alerted});
}

[[gnu::noinline]] bool hears_sound(const Surroundings& world, const Tuning& tuning,
                                   const Viewer& listener, const Target& source, Sound sound,
                                   Detail detail, int& tests, std::vector<Vec2>* corners) {
#define AISLELAB_MODEL_ENTRY(name) &hearing_models::name,
    static constexpr std::array models{AISLELAB_HEARING_MODELS(AISLELAB_MODEL_ENTRY)};
#undef AISLELAB_MODEL_ENTRY
    Passage passage{&world,
                    &tuning.hearing,
                    source.position,
                    source.square,
                    listener.position,
                    listener.square,
                    radius_of_sound(tuning, sound, source.stance) *
                        (sound == Sound::work ? source.work_share : 1) *
                        listening_share(tuning, listener, source, sound),
                    corners};
    const HearingModel model =
        detail == Detail::simple ? HearingModel::radius : tuning.hearing.model;
    const bool heard = models[static_cast<std::size_t>(model)](passage);
    tests += passage.tests;
    return heard;
}

}  // namespace aislelab
