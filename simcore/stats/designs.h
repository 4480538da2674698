#pragma once

#include <cstdint>
#include <vector>

// Ways to spread points through a box. Every coordinate is in [0, 1).
namespace aislelab {

using UnitPoint = std::vector<double>;

/// Along every dimension, each of `count` equal slices holds one point.
std::vector<UnitPoint> latin_hypercube(std::size_t count, std::size_t dimensions,
                                       std::uint64_t seed);

/// The start of Sobol's sequence, digitally shifted by the seed. It is most even when `count` is a
/// power of two.
std::vector<UnitPoint> sobol_points(std::size_t count, std::size_t dimensions, std::uint64_t seed);

}  // namespace aislelab
