#pragma once

#include <cstdint>

#include "simcore/world/layout.h"

namespace aislelab {

/// A synthetic supermarket of about 30 x 20 squares: a back wall of freezers, departments of
/// aisles, produce or tables in two or three bands, and checkouts at the front.
Layout generate_store(std::uint64_t seed);

}  // namespace aislelab
