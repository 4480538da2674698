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

/// Many rough draws from one good one, for choices in which a slight pattern does no harm. It is a
/// multiplicative congruential generator, with a multiplier from Steele and Vigna's tables.
class QuickDraws {
public:
    explicit QuickDraws(Random& random) : state_(random.bits() | 1U) {}

    /// Uniform in [0, count); count must be positive.
    int below(int count) {
        state_ *= 0xf1357aea2e62a9c5ULL;
        return static_cast<int>(((state_ >> 32U) * static_cast<std::uint32_t>(count)) >> 32U);
    }

    bool percent_chance(int percent) { return below(100) < percent; }

private:
    std::uint64_t state_;
};

}  // namespace aislelab
