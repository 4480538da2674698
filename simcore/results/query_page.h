#pragma once

#include <atomic>

#include "simcore/results/database.h"

namespace aislelab {

/// Some rows of a table, held in memory.
struct TablePage {
    std::vector<std::string> columns;
    std::vector<std::vector<Field>> rows;
    /// Further rows follow these.
    bool more = false;
};

/// Up to `count` rows of a user's query, after the first `skipped`. The query goes no further than
/// that. Setting `stop` ends it with an error. Throws InputError as export_query() does.
TablePage query_page(const Database& database, const std::string& sql, std::int64_t skipped,
                     std::size_t count, const std::atomic<bool>& stop);

/// Until the database is closed, its queries end with an error soon after `stop` is set.
void stop_queries_on(const Database& database, const std::atomic<bool>& stop);

}  // namespace aislelab
