#pragma once

#include "simcore/answers/unseen_way.h"
#include "simcore/sim/drill.h"

// Turning a way into a drill's steps, and playing those to check them.
namespace aislelab {

/// Seconds allowed at each task for coming to rest on its square.
inline constexpr double seconds_to_settle = 0.15;

/// A step for each straight run, and for each wait that needs another stance.
std::vector<DrillStep> script_of(const Floor& floor, const Timetable& timetable, Square start,
                                 std::span<const WayLeg> way);

struct Rehearsal {
    /// The objective was met, and no hunter saw or heard anything.
    bool succeeded = false;
    /// When and where it ended.
    double seconds = 0;
    Square square = no_square;
};

/// Plays the steps as a whole run. They should be done in
/// about `seconds`.
Rehearsal rehearse(Simulation& night, const RunKey& key, std::span<const DrillStep> script,
                   double seconds);

}  // namespace aislelab
