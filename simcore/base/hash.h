#pragma once

#include <cstdint>
#include <string_view>

namespace aislelab {

/// The SplitMix64 finaliser: every input bit affects every output bit.
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

inline constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15ULL;

/// An order-sensitive 64-bit hash that is the same on every platform. Not cryptographic.
class Hash {
public:
    constexpr Hash& add(std::int64_t number) {
        state_ = mix_bits(state_ + golden_gamma + static_cast<std::uint64_t>(number));
        return *this;
    }

    constexpr Hash& add(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
        return add(static_cast<std::int64_t>(text.size()));
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

}  // namespace aislelab
