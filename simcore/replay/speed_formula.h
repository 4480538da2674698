#pragma once

#include <string>

#include "simcore/hunters/pace.h"

namespace aislelab {

/// hunter_speed() written out: "4.5 m/s chase × 1.18 night × 1.06 for 2 items = 5.63 m/s".
std::string speed_formula(const Tuning& tuning, const SpeedFactors& now);

}  // namespace aislelab
