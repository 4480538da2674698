#pragma once

#include <optional>

#include "simcore/results/database.h"

// The views pass over a packed row that is missing, and unpack any other. These throw InputError,
// naming the first damaged run. A value that was changed to another valid one shows only in a
// replay.
namespace aislelab {

/// That each of the run's events and chases is there and can be unpacked.
void check_packed_run(const Database& database, std::int64_t run_id);

/// The same for each run of the sweep, or of the file, and that no row has two runs or none.
void check_packed_sweep(const Database& database, std::optional<std::int64_t> sweep_id);

}  // namespace aislelab
