#pragma once

#include <map>
#include <tuple>

#include "simcore/replay/sensor_map.h"

namespace aislelab {

/// sketch_of_shape() for every tick of a replay. Tracing an outline takes thousands of looks, so
/// each is traced once, and then moved and turned. The tunings must outlive it.
class ShapeMemo {
public:
    /// Within 3 cm of the traced outline.
    Sketch sketch(const Tuning& tuning, const Viewer& viewer);

private:
    /// By all that bears on a shape but its place and facing.
    std::map<std::tuple<const Tuning*, Alertness, bool, bool, bool, double>, Sketch> shapes_;
};

}  // namespace aislelab
