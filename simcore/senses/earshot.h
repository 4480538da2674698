#pragma once

#include "simcore/senses/hearing.h"
#include "simcore/senses/sighting.h"
#include "simcore/senses/surroundings.h"

namespace aislelab {

/// A sound on its way to a hunter.
struct Passage {
    const Surroundings* world;
    const HearingTuning* hearing;
    Vec2 source;
    Square source_square;
    Vec2 ear;
    Square ear_square;
    /// How far it would carry in the open to this listener, in metres.
    double radius;
    /// A model adds the corners of the sound's way here, from the source on, unless it is null.
    std::vector<Vec2>* corners = nullptr;
    /// A model adds one for each square or opening that it examines.
    int tests = 0;

    /// Whether the sound goes this far with this share of its radius left.
    [[nodiscard]] bool carries(double metres, double share) const {
        return share > 0 && metres <= radius * share + boundary_slack;
    }
    [[nodiscard]] double distance() const { return length(ear - source); }
    /// What the shut doors on the straight line leave.
    [[nodiscard]] double door_share() const;
};

// Each says whether the sound is heard.
namespace hearing_models {
#define AISLELAB_DECLARE_MODEL(name) bool name(Passage& sound);
AISLELAB_HEARING_MODELS(AISLELAB_DECLARE_MODEL)
#undef AISLELAB_DECLARE_MODEL
}  // namespace hearing_models

// The rest take the values of the hunter's archetype.

/// How far a sound carries in the open, before anything about the listener.
double radius_of_sound(const Tuning& tuning, Sound sound, Stance stance);

/// No sound from further away than this can be heard.
double furthest_hearing(const Tuning& tuning);

/// Whether the hunter hears a sound that this player, or a decoy in their place, makes. Adds to
/// `tests`, and to `corners` unless that is null.
bool hears_sound(const Surroundings& world, const Tuning& tuning, const Viewer& listener,
                 const Target& source, Sound sound, Detail detail, int& tests,
                 std::vector<Vec2>* corners = nullptr);

}  // namespace aislelab
