#pragma once

#include <optional>

#include "simcore/sweep/runner.h"

namespace aislelab {

/// About how long a sweep will take on all cores, from a moment's play of runs spread over it.
/// Nothing if it was stopped.
std::optional<double> expected_seconds(const SweepSpec& spec, const RunControl& control);

}  // namespace aislelab
