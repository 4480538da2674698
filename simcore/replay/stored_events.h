#pragma once

#include "simcore/replay/recording.h"

// A run that other bots played cannot be played again. These show what was stored of it, and say
// so.
namespace aislelab {

/// Whether the run's sweep has today's bots. Throws InputError for an unknown run.
bool can_play_again(const Database& database, std::int64_t run_id);

/// Each body stays where the latest event put it, since nothing is known of the way between.
Recording record_stored_events(const Database& database, std::int64_t run_id);

/// As explain() tells a replay, with the positions at each event.
std::string explain_stored_events(const Database& database, std::int64_t run_id);

}  // namespace aislelab
