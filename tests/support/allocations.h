#pragma once

#include <cstdint>

namespace aislelab {

/// How often this thread has called operator new.
std::int64_t allocations_so_far();

}  // namespace aislelab
