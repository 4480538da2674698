#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include "simcore/tuning/sweep_spec.h"

namespace aislelab {

/// Stores the names of a sweep's hunters and the lines of its barks, which its events refer to by
/// number. Doing it again changes nothing.
void store_roster(SQLite::Database& connection, std::int64_t sweep_id, const SweepSpec& spec);

}  // namespace aislelab
