#pragma once

#include <optional>

#include "simcore/results/database.h"

namespace aislelab {

/// Streams one of the public views, in a fixed order. With a `sweep_id`, only that sweep's rows.
void export_view(const Database& database, const std::string& view,
                 std::optional<std::int64_t> sweep_id, TableSink& sink);

/// Streams a user's query. Throws InputError unless it is one statement that only reads this file.
void export_query(const Database& database, const std::string& sql, TableSink& sink);

std::vector<std::string> public_views();

}  // namespace aislelab
