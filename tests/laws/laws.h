#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What the bots' results must obey in any game. docs/bots.md states each law.
namespace aislelab {

enum class Law : std::uint8_t {
    inert,
    equivalent,
    easier,
    able,
    ordered,
    competent,
    finishing,
    resolution
};
inline constexpr std::array<std::string_view, 8> law_names{
    "inert", "equivalent", "easier", "able", "ordered", "competent", "finishing", "resolution"};

struct LawTrial {
    bool holds = true;
    /// The level, the persona, the change and what was measured.
    std::string account;
};

/// Tries a law on the level, persona and change that `seed` stands for. It plays up to `most_bots`
/// on each side, and stops early once the law is seen to hold. None if the law says nothing of this
/// level.
std::optional<LawTrial> try_law(Law law, std::uint64_t seed, int most_bots);

}  // namespace aislelab
