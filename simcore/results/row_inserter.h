#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <SQLiteCpp/SQLiteCpp.h>

namespace aislelab {

/// Inserts rows of whole numbers, many to a statement: about three times as fast as one at a time.
class RowInserter {
public:
    RowInserter(SQLite::Database& connection, const std::string& table,
                const std::vector<std::string>& columns);

    /// Values come row by row, in the order of the columns.
    void push(std::int64_t value) { pending_.push_back(value); }

    /// Inserts everything pushed since the last call.
    void flush();

private:
    std::size_t width_;
    SQLite::Statement many_rows_;
    SQLite::Statement one_row_;
    std::vector<std::int64_t> pending_;
};

}  // namespace aislelab
