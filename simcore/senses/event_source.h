#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

// Sounds, and all else that gives a player away.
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

enum class Sound : std::uint8_t { walk, sprint, scanner, cans, breathing, presence, decoy, work };

inline constexpr std::array<std::string_view, 8> sound_names{
    "walk", "sprint", "scanner", "cans", "breathing", "presence", "decoy", "work"};

/// Bit i stands for Sound i.
using SoundSet = unsigned;

constexpr SoundSet only(Sound sound) {
    return 1U << static_cast<unsigned>(sound);
}

/// Of the first sound in a set that is not empty.
constexpr EventSource source_of_first(SoundSet sounds) {
    if (std::countr_zero(sounds) == static_cast<int>(Sound::work)) {
        return EventSource::work;
    }
    return static_cast<EventSource>(static_cast<int>(EventSource::walk) + std::countr_zero(sounds));
}

/// The source must be a sound.
constexpr Sound sound_of(EventSource source) {
    return source == EventSource::work
               ? Sound::work
               : static_cast<Sound>(static_cast<int>(source) - static_cast<int>(EventSource::walk));
}

}  // namespace aislelab
