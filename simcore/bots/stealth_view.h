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

/// A hunter within earshot, or one that has just stung.
struct HunterHeard {
    int id = 0;
    int archetype = 0;
    /// The nearest of the eight compass directions.
    Vec2 direction;
    bool stung = false;
};

/// The hunters, doors and lights that a player makes out.
struct StealthView {
    std::vector<HunterInView> hunters;
    std::vector<HunterHeard> heard;
    /// Those in view, or within arm's reach.
    std::vector<Door> doors;
    std::vector<Glow> glows;
    /// How many cues the fullest rising meter has passed, and roughly where its hunter is.
    int cues = 0;
    Vec2 cue_from;
    int cue_id = 0;
    int cue_archetype = 0;
    int decoys = 0;
};

}  // namespace aislelab
