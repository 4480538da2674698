#pragma once

#include <functional>

#include <SQLiteCpp/SQLiteCpp.h>

#include "simcore/results/played_block.h"

namespace aislelab {

using RunVisitor = std::function<void(std::int64_t run_id, std::int64_t cell_id, const PlayedRun&)>;

/// Visits the runs with ids from `first_id` to `last_id` in order, each with such chases and events
/// as were stored. The file may be of any format version.
void for_each_run(SQLite::Database& connection, std::int64_t first_id, std::int64_t last_id,
                  const RunVisitor& visit);

}  // namespace aislelab
