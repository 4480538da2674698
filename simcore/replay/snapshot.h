#pragma once

#include "simcore/replay/shape_memo.h"
#include "simcore/sim/simulation.h"

// One tick as the replay shows it. Taking a snapshot allocates, and is no part of the tick loop.
namespace aislelab {

struct PlayerShot {
    Vec2 position;
    Vec2 facing;
    /// Seconds of sprint in the bar, and in a full one.
    double stamina = 0;
    double full_stamina = 0;
    int items = 0;
    /// In a few words: "sprinting", "standing, looking round".
    std::string doing;

    friend bool operator==(const PlayerShot&, const PlayerShot&) = default;
};

struct HunterShot {
    Vec2 position;
    Vec2 facing;
    std::string state;
    /// How near the state is to a chase, from 0 (none) to 3 (in one). It sets the colour.
    int threat = 0;
    bool sees = false;
    bool watched = false;
    /// In m/s, and the formula that gave it, with this tick's numbers.
    double speed = 0;
    std::string formula;
    bool camera = false;

    friend bool operator==(const HunterShot&, const HunterShot&) = default;
};

struct Snapshot {
    bool blackout = false;
    std::vector<PlayerShot> players;
    std::vector<HunterShot> hunters;
    Sketch sketch;
};

/// The night at the end of its last tick. Without a driver, the route is that of the intent. For
/// tick after tick of one night, pass the same `shapes`.
Snapshot snapshot_of(const Simulation& night, const Driver* driver = nullptr,
                     ShapeMemo* shapes = nullptr);

}  // namespace aislelab
