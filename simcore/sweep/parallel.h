#pragma once

#include <functional>

namespace aislelab {

/// Calls `work` with each of 0 to count - 1, on the threads of the current arena, and waits for
/// all.
void in_parallel(int count, const std::function<void(int)>& work);

}  // namespace aislelab
