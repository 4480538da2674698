#pragma once

#include <span>

#include "simcore/sim/record.h"
#include "simcore/tuning/tuning.h"

// Both take the events of a night, the last of which is the catch.
namespace aislelab {

/// The first cause that fits, in the order of CatchCause.
CatchCause cause_of_catch(std::span<const Event> events, const Tuning& tuning);

/// Whether the catch came with no sting, or sooner than `measure.react_time` after the first sting
/// of the encounter. A chase that resumes another belongs to the same encounter.
bool left_no_time_to_react(std::span<const Event> events, const Tuning& tuning);

}  // namespace aislelab
