#pragma once

#include "simcore/senses/event_source.h"
#include "simcore/senses/sighting.h"
#include "simcore/senses/surroundings.h"

// Each takes the values of the hunter's archetype.
namespace aislelab {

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
