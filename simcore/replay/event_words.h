#pragma once

#include <string>

#include "simcore/sim/record.h"
#include "simcore/tuning/roster.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// Why the hunter saw the player, in one sentence, from the factors recorded with an event whose
/// source is sight: zone, distance, light, stance, rays and time to fill.
std::string why_seen(const Event& event);

/// The pickup, step, door or place that an event is about, as it stands in a sentence; empty if
/// none.
std::string subject_words(const Event& event, const PlanParts& parts, const Tuning& tuning);

/// "the player", or in a team "player 2".
std::string player_name(const Event& event, const Tuning& tuning);

/// "footsteps", "a radio call".
std::string_view words_for(EventSource source);

}  // namespace aislelab
