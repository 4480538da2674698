#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace aislelab {

/// What gave the player away, or changed a hunter's mind. The sounds but `work` are in the order of
/// Sound. Results files hold these numbers: add at the end.
enum class EventSource : std::uint8_t {
    none,
    sight,
    walk,
    sprint,
    scanner,
    cans,
    breathing,
    presence,
    decoy,
    radio,
    hit,
    takedown,
    /// It lost sight of the player in a chase.
    lost,
    /// Its lead came to nothing.
    gave_up,
    /// The noise of a step of the objective.
    work,
};
inline constexpr std::array<std::string_view, 15> event_source_names{
    "none",  "sight", "walk", "sprint",   "scanner", "cans",    "breathing", "presence",
    "decoy", "radio", "hit",  "takedown", "lost",    "gave_up", "work"};

}  // namespace aislelab
