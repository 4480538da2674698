#pragma once

#include <atomic>
#include <limits>

#include "simcore/results/database.h"

namespace aislelab {

/// Some rows of a table, held in memory.
struct TablePage {
    std::vector<std::string> columns;
    std::vector<std::vector<Field>> rows;
    /// Further rows follow these.
    bool more = false;
};

/// Keeps a table's rows in a page, after the first `skipped`.
class PageSink final : public TableSink {
public:
    /// Thrown at a row that would be one more than `count`.
    struct Full {};

    explicit PageSink(TablePage& page, std::int64_t skipped = 0,
                      std::size_t count = std::numeric_limits<std::size_t>::max())
        : page_(&page), to_skip_(skipped), count_(count) {}

    void begin(const std::vector<std::string>& columns) override { page_->columns = columns; }
    void add(const std::vector<Field>& row) override;
    void end() override {}

private:
    TablePage* page_;
    std::int64_t to_skip_;
    std::size_t count_;
};

/// Up to `count` rows of a user's query, after the first `skipped`. The query goes no further than
/// that. Setting `stop` ends it with an error. Throws InputError as export_query() does.
TablePage query_page(const Database& database, const std::string& sql, std::int64_t skipped,
                     std::size_t count, const std::atomic<bool>& stop);

/// Until the database is closed, its queries end with an error soon after `stop` is set.
void stop_queries_on(const Database& database, const std::atomic<bool>& stop);

}  // namespace aislelab
