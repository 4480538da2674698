#pragma once

#include "simcore/report/report.h"

// The report's last part: what was assumed, and how to repeat it.
namespace aislelab {

/// "Difficulty curve (sweep 1)".
std::string sweep_title(const StoredSweep& sweep);

std::int64_t nights_played(const Database& database, const StoredSweep& sweep);

/// The sweep's values, less those that cannot matter in it.
std::vector<Setting> settings_in_use(const SweepSpec& spec);

/// The values that are not published ones, with the sweeps that differ named.
ReportSection assumptions_section(const std::vector<StoredSweep>& sweeps);

/// `left_out` is how many more sweeps there were to choose from.
ReportSection method_section(const Database& database, const std::vector<StoredSweep>& sweeps,
                             std::int64_t left_out);

}  // namespace aislelab
