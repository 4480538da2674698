#pragma once

#include <cstdint>

#include "simcore/world/layout.h"

namespace aislelab {

/// A synthetic level for Harbor Siege's fixtures, with one item and 1 to 12 guards on fixed
/// patrols. By turns of the seed it is a corridor with alcoves, a ring, a grid of crossings, or
/// rooms with cameras. Nothing ensures that it can be passed unseen.
Layout generate_guard_level(std::uint64_t seed);

/// The same level with the pickup `loot` in place of its item, behind locked doors. The pickup
/// `key`, which is also a checkpoint, a thing to use called `switch`, and 2 to 4 hiding places lie
/// anywhere outside them.
Layout generate_heist_level(std::uint64_t seed);

/// The same plan with each square cut into four, for playing at half the square size.
Layout with_half_squares(const Layout& layout);

}  // namespace aislelab
