#pragma once

#include <cstddef>
#include <cstdint>

/// Input past these limits is refused before any work starts.
namespace aislelab::limits {

inline constexpr int plan_side = 512;
inline constexpr std::size_t file_bytes = std::size_t{32} << 20U;
inline constexpr int nesting = 32;
inline constexpr int hunters = 64;
inline constexpr int nights = 100;
inline constexpr int items = 64;
inline constexpr int retries = 99;
inline constexpr int shards = 100'000;
inline constexpr int threads = 1024;
inline constexpr std::int64_t points = 1'000'000;
inline constexpr std::int64_t runs = 1'000'000'000;

}  // namespace aislelab::limits
