#pragma once

#include "simcore/replay/recording.h"
#include "simcore/results/query_page.h"

namespace aislelab {

/// All that a replay gives, kept so that it outlives the rules that made it.
struct PinnedRun {
    Recording recording;
    TablePage trace;
    std::string explanation;
};

/// Plays the run and keeps it in the file. Throws as a Replay does.
void pin_run(const Database& database, std::int64_t run_id);

/// Nothing if the run is not pinned. Throws InputError if its pin is damaged.
std::optional<PinnedRun> load_pinned_run(const Database& database, std::int64_t run_id);

/// The run's pin if it has one, and otherwise the run played again; or, if other bots played it,
/// its stored events.
Recording record_run(const Database& database, std::int64_t run_id);

}  // namespace aislelab
