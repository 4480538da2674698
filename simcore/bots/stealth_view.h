#pragma once

#include <vector>

#include "simcore/senses/sighting.h"
#include "simcore/senses/surroundings.h"

namespace aislelab {

/// A hunter or camera in the player's view.
struct HunterInView {
    /// The same for the same hunter throughout a run.
    int id = 0;
    int archetype = 0;
    Vec2 position;
    Vec2 facing;
    /// In m/s.
    Vec2 velocity;
    Alertness alertness = Alertness::unaware;
    bool hunting = false;
    bool camera = false;
    bool down = false;
};

/// The part of an observation that only a game with extras has.
struct StealthView {
    std::vector<HunterInView> hunters;
    /// Those in view, or within arm's reach.
    std::vector<Door> doors;
    std::vector<Glow> glows;
    /// How many cues the fullest rising meter has passed, and roughly where its hunter is.
    int cues = 0;
    Vec2 cue_from;
    int decoys = 0;
};

}  // namespace aislelab
