#pragma once

#include <functional>
#include <string>

#include "simcore/bots/driver.h"
#include "tests/support/trace.h"

namespace aislelab {

/// A drill file in short form, on the shipped game. Outside the plan is wall, so "E...@" is a
/// corridor with the hunter at x = 1 m and the player at x = 9 m.
struct Scene {
    std::string plan;
    /// TOML inline tables, separated by commas.
    std::string steps = {};
    /// KEY=VALUE, separated by spaces.
    std::string settings = {};
    double seconds = 8;
    int night = 1;
    int seed = 1;

    [[nodiscard]] Scene with(const std::string& more_settings) const;
    [[nodiscard]] Scene doing(const std::string& more_steps) const;
    [[nodiscard]] Scene lasting(double duration) const;
    [[nodiscard]] Scene on_night(int number) const;

    /// The hunter cannot see.
    [[nodiscard]] Scene blind() const;
    /// The hunter cannot move.
    [[nodiscard]] Scene frozen() const;
    /// Neither sight nor noise starts a chase.
    [[nodiscard]] Scene without_chases() const;
    /// The hunter cannot cross produce, so a bin is a window: it sees through and has no route.
    [[nodiscard]] Scene behind_glass() const;
};

/// Hunter and player exactly this far apart, with one square of `between` in the middle.
Scene apart(double metres, char between = '.');

/// The hunter is behind glass, 4 m from the player. Square [2, 1], whose edge is 1 m to the
/// player's side, is out of its sight; [5, 0], further down the row, is in sight.
Scene window_with_cover();

Trace play_drill(const Scene& scene);
Trace play_shipped_drill(const std::string& name);

/// Decides the intent for one tick of a shift.
using Script = std::function<Intent(int tick, const Observation&, const Grid&)>;

/// Plays the scene as a shift whose time limit is `seconds`. The script stands in for its steps.
Trace play_shift(const Scene& scene, const Script& script);

/// Collects the list in order, scans it and leaves.
Intent go_shopping(int tick, const Observation& now, const Grid& grid);

/// Stands still, facing to the right.
Intent face_right(int tick, const Observation& now, const Grid& grid);

}  // namespace aislelab
