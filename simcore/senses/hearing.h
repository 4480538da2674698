#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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

/// The Employee's hearing: each of the first five sounds carries to its own radius, through walls
/// too.
class Hearing {
public:
    explicit Hearing(const NoiseTuning& noise)
        : radii_{Range(noise.walk), Range(noise.sprint), Range(noise.scanner), Range(noise.cans),
                 Range(noise.breathing)} {}

    /// Those of the sounds `made` that reach a listener at this distance.
    [[nodiscard]] SoundSet heard(SoundSet made, double distance_squared) const {
        SoundSet in_range = 0;
        for (unsigned sound = 0; sound < radii_.size(); ++sound) {
            in_range |= static_cast<unsigned>(radii_[sound].covers(distance_squared)) << sound;
        }
        return made & in_range;
    }

    /// By Sound.
    [[nodiscard]] const std::array<Range, 5>& radii() const { return radii_; }

private:
    std::array<Range, 5> radii_;
};

}  // namespace aislelab
