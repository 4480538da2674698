#pragma once

#include "simcore/results/sql.h"
#include "simcore/tuning/sweep_spec.h"

namespace aislelab {

/// Stores each night's named areas, and the names of the things that events refer to by number.
void store_places(SQLite::Database& connection, std::int64_t sweep_id, const SweepSpec& spec);

}  // namespace aislelab
