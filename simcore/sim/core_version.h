#pragma once

#include <string_view>

namespace aislelab {

/// Changes whenever the same game, seed and bot would play differently, and so whenever the pinned
/// signature does. Stored runs can be replayed and resumed only under the version that made them.
inline constexpr std::string_view core_version = "3";

}  // namespace aislelab
