#pragma once

#include "simcore/replay/story.h"

namespace aislelab {

/// "Why was I seen?" for a detection and "why was I caught?" for a catch, in a sentence or two.
/// Empty for any other event. The event is one of the night's record, and `conduct` has an entry
/// for each tick played.
std::string reason_for(const Event& event, const Simulation& night,
                       std::span<const Story::Conduct> conduct);

}  // namespace aislelab
