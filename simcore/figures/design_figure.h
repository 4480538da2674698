#pragma once

#include "simcore/figures/chart_request.h"

namespace aislelab {

/// Whether design_figure() can draw it.
bool suits_a_design(const ChartRequest& request);

/// A measure over a listed sweep, against one parameter or the night, or as a heat map over two
/// parameters. Its points are on no grid, so nothing is held: each value is the mean of the points
/// in a slice, over all that the other parameters do there.
Figure design_figure(const Database& database, const StoredSweep& sweep,
                     const ChartRequest& request);

}  // namespace aislelab
