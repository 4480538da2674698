#pragma once

#include <cstdint>
#include <string_view>

#include "simcore/base/random.h"

namespace aislelab {

/// Each purpose draws from its own stream, so that a change to one never shifts another.
enum class Purpose : std::uint8_t {
    list,
    blackout,
    cans,
    traits,
    hunter,
    decisions,
    guard,
    stealth,
    lessons,
    /// Of a rule module, with its name.
    rule
};

/// With the resolved game, all that a run depends on. The sweep's point is no part of it, so a bot
/// meets the same list and blackout at every point.
struct RunKey {
    std::int64_t seed = 1;
    int night = 1;
    std::string_view persona;
    std::int64_t bot = 0;
    int attempt = 1;

    /// `which` tells apart several streams of one purpose.
    [[nodiscard]] Random stream(Purpose purpose, int which = 0) const {
        Hash hash;
        hash.add(seed).add(persona).add(bot).add(static_cast<int>(purpose)).add(which);
        // A bot is the same player on every night and attempt.
        if (purpose != Purpose::traits && purpose != Purpose::lessons) {
            hash.add(night).add(attempt);
        }
        return Random(hash.value());
    }

    /// A rule's own stream.
    [[nodiscard]] Random stream(std::string_view rule) const {
        return stream(Purpose::rule, static_cast<int>(Hash().add(rule).value() >> 40U));
    }
};

}  // namespace aislelab
