#pragma once

#include "simcore/figures/figure.h"

namespace aislelab {

/// The line along which a heat map's value equals `level`, as straight pieces between its cells'
/// centres. `rows[y]` has points at whole x; the line stops at any that is missing.
std::vector<std::pair<Place, Place>> contour_at(const std::vector<Series>& rows, double level);

}  // namespace aislelab
