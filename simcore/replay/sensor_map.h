#pragma once

#include <optional>

#include "simcore/replay/sketch.h"
#include "simcore/senses/earshot.h"
#include "simcore/tuning/tuning.h"

namespace aislelab {

/// A hunter put down on a plan, and the kind of player that it is to sense.
struct SensorPlacement {
    Coord at;
    /// Degrees clockwise from the right of the plan.
    double facing = 0;
    /// Of `hunters.NAME`; empty for the game's general values.
    std::string archetype = {};
    Alertness alertness = Alertness::unaware;
    Stance stance = Stance::stand;
    Motion motion = Motion::walking;
    bool blackout = false;
};

/// What that hunter makes of a player at the centre of one square, who faces it.
struct SensedSquare {
    Coord at;
    Look look;
    /// From an empty meter to a detection, in steady sight; nothing where it never comes.
    std::optional<double> seconds_to_detect;
    /// The sounds that it hears when they are made here.
    SoundSet heard = 0;
};

/// One entry for each square that a player may stand on, row by row, from the same functions that
/// a run uses. Throws InputError for an unknown archetype, or a square that nobody can stand on.
std::vector<SensedSquare> sensor_map(const Floor& floor, const Tuning& tuning,
                                     const SensorPlacement& placement);

/// A hunter's vision shape in full light, before anything hides the player: an area for all of it,
/// and one for its fastest zones if it has slower ones. `tuning` is its archetype's.
Sketch sketch_of_shape(const Tuning& tuning, const Viewer& viewer);

}  // namespace aislelab
