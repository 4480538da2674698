#pragma once

#include "simcore/results/database.h"

namespace aislelab {

/// The step to format version 2. It packs the tables `event_rows` and `chase_rows`, and puts views
/// with the same columns in their place, so that one query reads a file of either version.
void pack_events_and_chases(SQLite::Database& connection);

}  // namespace aislelab
