#pragma once

#include "simcore/formats/layouts/legend.h"

namespace aislelab {

/// Reads a map of the Moving AI benchmarks. Its letters are its own: `.`, `G` and `S` are floor,
/// and `@`, `O`, `T` and `W` are wall. Any other is left with the legend as unmapped.
Layout parse_moving_ai(std::string_view text, const std::string& file, Legend& legend);

}  // namespace aislelab
