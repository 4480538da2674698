#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace aislelab {

/// The part of a vision shape that holds the player. Results files hold these numbers: add at the
/// end.
enum class Zone : std::uint8_t {
    none,
    all_round,
    /// A bubble or box, in which nothing hides the player.
    trigger,
    cone,
    focal,
    peripheral,
    proximity,
    near_zone,
    far_zone,
};
inline constexpr std::array<std::string_view, 9> zone_names{
    "none", "all_round", "trigger", "cone", "focal", "peripheral", "proximity", "near", "far"};

}  // namespace aislelab
