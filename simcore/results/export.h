#pragma once

#include <optional>

#include "simcore/results/database.h"

namespace aislelab {

/// Streams one of the public views, in a fixed order. With a `sweep_id`, only that sweep's rows.
void export_view(const Database& database, const std::string& view,
                 std::optional<std::int64_t> sweep_id, TableSink& sink);

/// Compiles a user's query without running it, and throws as export_query() would.
void check_query(const Database& database, const std::string& sql);

/// Streams a user's query. Throws InputError unless it is one statement that only reads this file.
void export_query(const Database& database, const std::string& sql, TableSink& sink);

std::vector<std::string> public_views();

/// What export_view() runs, for these sweeps or with none for all. Throws InputError for an unknown
/// view, and for damaged rows.
std::string query_for_view(const Database& database, const std::string& view,
                           const std::vector<std::int64_t>& sweep_ids);

/// All of a view, as a start for a user's own query.
std::string browsing_query(std::string_view view);

}  // namespace aislelab
