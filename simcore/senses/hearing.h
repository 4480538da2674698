#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "simcore/senses/event_source.h"
#include "simcore/tuning/tuning.h"
#include "simcore/world/geometry.h"

namespace aislelab {

enum class Sound : std::uint8_t { walk, sprint, scanner, cans, breathing, presence, decoy };

inline constexpr std::array<std::string_view, 7> sound_names{
    "walk", "sprint", "scanner", "cans", "breathing", "presence", "decoy"};

/// Bit i stands for Sound i.
using SoundSet = unsigned;

constexpr SoundSet only(Sound sound) {
    return 1U << static_cast<unsigned>(sound);
}

/// Of the first sound in a set that is not empty.
constexpr EventSource source_of_first(SoundSet sounds) {
    return static_cast<EventSource>(static_cast<int>(EventSource::walk) + std::countr_zero(sounds));
}

/// The source must be a sound.
constexpr Sound sound_of(EventSource source) {
    return static_cast<Sound>(static_cast<int>(source) - static_cast<int>(EventSource::walk));
}

}  // namespace aislelab
