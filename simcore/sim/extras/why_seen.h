#pragma once

#include <string>

#include "simcore/sim/record.h"
#include "simcore/tuning/roster.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// Why the hunter saw the player, in one sentence, from the factors recorded with an event whose
/// source is sight: zone, distance, light, stance, rays and time to fill.
std::string why_seen(const Event& event);

/// The names of a night's hunters, in their order: a post's own, or else its archetype or the
/// game's word for a hunter, with its number.
std::vector<std::string> hunter_names(const Grid& grid, const Tuning& tuning);

/// A sentence for an event of a kind that the Employee does not have, but for an alarm; empty for
/// any other. `hunter` is its name.
std::string describe_extra_event(const Event& event, const Tuning& tuning,
                                 const std::string& hunter);

/// "the player", or in a team "player 2".
std::string player_name(const Event& event, const Tuning& tuning);

/// "footsteps", "a radio call".
std::string_view words_for(EventSource source);

}  // namespace aislelab
