#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace aislelab {

enum class HunterState : std::uint8_t {
    /// A reinforcement that has not arrived, and a hunter that has been taken down.
    away,
    down,
    // A guard or camera outside a chase. Only one that cannot chase is in `alarm`.
    unaware,
    suspicious,
    searching,
    alarm,
    // On a leash.
    patrol,
    stalk,
    stare,
    chase,
    /// A guard's chase.
    combat,
};

inline constexpr std::array<std::string_view, 11> hunter_state_names{
    "away",   "down",  "unaware", "suspicious", "searching", "alarm",
    "patrol", "stalk", "stare",   "chase",      "combat"};

/// The stare is the first part of a chase.
constexpr bool is_hunting(HunterState state) {
    return state >= HunterState::stare;
}

/// In a chase, or a camera that has the player.
constexpr bool is_alarmed(HunterState state) {
    return is_hunting(state) || state == HunterState::alarm;
}

constexpr bool is_on_duty(HunterState state) {
    return state > HunterState::down;
}

}  // namespace aislelab
