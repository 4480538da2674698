#pragma once

#include <span>

#include "simcore/world/layout.h"

namespace aislelab {

/// A synthetic store of short aisles and low bins, alike at every size from 20 x 14 up. It is drawn
/// with the given fixtures; without one that is open and one that is closed, it is empty.
Layout bench_store(int width, int height, std::span<const Fixture> fixtures);

}  // namespace aislelab
