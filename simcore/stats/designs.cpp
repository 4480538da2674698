#include "simcore/stats/designs.h"

#include <numeric>

#include <boost/random/sobol.hpp>

#include "simcore/base/random.h"

namespace aislelab {

std::vector<UnitPoint> latin_hypercube(std::size_t count, std::size_t dimensions,
                                       std::uint64_t seed) {
    Random random(mix_bits(seed));
    std::vector<UnitPoint> points(count, UnitPoint(dimensions));
    std::vector<double> slices(count);
    for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
        std::iota(slices.begin(), slices.end(), 0.0);
        for (std::size_t i = 0; i < count; ++i) {
            std::swap(slices[i], slices[i + random.below(static_cast<int>(count - i))]);
            points[i][dimension] = (slices[i] + random.unit()) / static_cast<double>(count);
        }
    }
    return points;
}

std::vector<UnitPoint> sobol_points(std::size_t count, std::size_t dimensions, std::uint64_t seed) {
    Random random(mix_bits(seed));
    std::vector<std::uint64_t> shifts(dimensions);
    for (std::uint64_t& shift : shifts) {
        shift = random.bits();
    }
    boost::random::sobol sequence(dimensions);
    std::vector<UnitPoint> points(count, UnitPoint(dimensions));
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
            // Boost leaves out the origin, without which the first 2^m points are not balanced.
            const std::uint64_t bits = i == 0 ? 0 : sequence();
            points[i][dimension] = static_cast<double>((bits ^ shifts[dimension]) >> 11U) * 0x1p-53;
        }
    }
    return points;
}

}  // namespace aislelab
