#pragma once

#include "simcore/report/report.h"

namespace aislelab {

/// Replays of the typical persona on its hardest night: for each way that a run ended there, the
/// one of median length. The sweep must have today's bots.
ReportSection typical_runs_section(const Database& database, const StoredSweep& sweep);

}  // namespace aislelab
