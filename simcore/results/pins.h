#pragma once

#include <optional>

#include "simcore/results/database.h"

// Pinned runs: each keeps a recording of itself in the results file.
namespace aislelab {

/// Replaces any earlier pin of that run.
void store_pin(const Database& database, std::int64_t run_id, const std::string& recording);
void remove_pin(const Database& database, std::int64_t run_id);

/// Nothing if the run is not pinned.
std::optional<std::string> load_pin(const Database& database, std::int64_t run_id);

std::vector<std::int64_t> pinned_runs(const Database& database);

}  // namespace aislelab
