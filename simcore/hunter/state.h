#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace aislelab {

enum class HunterState : std::uint8_t { patrol, stalk, stare, chase };

inline constexpr std::array<std::string_view, 4> hunter_state_names{"patrol", "stalk", "stare",
                                                                    "chase"};

/// The stare is the first part of a chase.
constexpr bool is_hunting(HunterState state) {
    return state >= HunterState::stare;
}

}  // namespace aislelab
