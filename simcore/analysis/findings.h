#pragma once

#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

/// What a sweep shows, in plain sentences worked out from its runs. A difference is called one only
/// where the 95% limits of its two ends do not overlap.
std::vector<std::string> findings_of(const Database& database, const StoredSweep& sweep);

}  // namespace aislelab
