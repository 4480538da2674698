#pragma once

#include <cstdint>

namespace aislelab {

/// How the simulation does its work. Both give the same runs, to the last bit.
enum class Method : std::uint8_t {
    quick,
    /// The rules as they are written, to test and time the shortcuts against: sight lines are
    /// walked, routes are searched for, every plan is imagined and every tick is played in full.
    plain,
};

}  // namespace aislelab
