#pragma once

#include "simcore/results/run_list.h"

namespace aislelab {

/// Plays stored runs again, and streams where each player and hunter is: at the start, every so
/// many seconds, and at the end. Throws InputError, before any row, if other bots played one of the
/// runs; and CheckFailed if one does not end as it was stored.
void export_paths(const Database& database, const RunFilter& runs, double every_seconds,
                  TableSink& sink);

}  // namespace aislelab
