#pragma once

#include <cstdint>
#include <numbers>

#include "simcore/base/hash.h"
#include "simcore/base/portable_math.h"

namespace aislelab {

/// A SplitMix64 stream. Its draws, unlike those of the standard distributions, are the same under
/// every compiler and library.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        state_ += golden_gamma;
        return mix_bits(state_);
    }

    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

    double between(double low, double high) { return low + (high - low) * unit(); }

    /// Uniform in [0, count); count must be positive.
    int below(int count) {
        return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    bool chance(double probability) { return unit() < probability; }

    /// Bell-shaped with mean 0 and variance 1: a sum of four uniforms, so within +-3.47.
    double bell() {
        const std::uint64_t draw = bits();
        const std::uint64_t sum = (draw & 0xffffU) + ((draw >> 16U) & 0xffffU) +
                                  ((draw >> 32U) & 0xffffU) + (draw >> 48U);
        return (static_cast<double>(sum) / 0xffff - 2) * std::numbers::sqrt3;
    }

    /// A right-skewed positive factor with mean 1, whose logarithm has deviation `spread`.
    double skewed_factor(double spread) { return portable_exp(spread * (bell() - spread / 2)); }

private:
    std::uint64_t state_ = 0;
};

}  // namespace aislelab
