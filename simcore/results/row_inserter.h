#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <SQLiteCpp/SQLiteCpp.h>

namespace aislelab {

/// Inserts rows of whole numbers, any number to a statement. SQLite reads them from a virtual
/// table, which costs much less than binding each value.
class RowInserter {
public:
    /// The one value that is stored as NULL.
    static constexpr std::int64_t null = std::numeric_limits<std::int64_t>::min();

    RowInserter(SQLite::Database& connection, const std::string& table,
                const std::vector<std::string>& columns);

    /// Values come row by row, in the order of the columns.
    void push(std::int64_t value) { pending_.push_back(value); }

    /// Pushes values that the caller may overwrite, until the next push or flush.
    std::span<std::int64_t> push_nulls(std::size_t count) {
        pending_.resize(pending_.size() + count, null);
        return std::span(pending_).last(count);
    }

    /// Inserts everything pushed since the last call.
    void flush();

private:
    SQLite::Database* connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> insert_;
    std::size_t width_;
    std::vector<std::int64_t> pending_;
};

}  // namespace aislelab
