#pragma once

#include <cstdint>

#include "simcore/world/layout.h"

namespace aislelab {

/// A synthetic level for Harbor Siege's fixtures, with one item and 1 to 12 guards on fixed
/// patrols. By turns of the seed it is a corridor with alcoves, a ring, a grid of crossings, or
/// rooms with cameras. Nothing ensures that it can be passed unseen.
Layout generate_guard_level(std::uint64_t seed);

/// The same plan with each square cut into four, for playing at half the square size.
Layout with_half_squares(const Layout& layout);

}  // namespace aislelab
