#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <SQLiteCpp/SQLiteCpp.h>

namespace aislelab {

/// Inserts rows of whole numbers, any number to a statement. SQLite reads them from a virtual
/// table, which costs much less than binding each value.
class RowInserter {
public:
    RowInserter(SQLite::Database& connection, const std::string& table,
                const std::vector<std::string>& columns);

    /// Values come row by row, in the order of the columns.
    void push(std::int64_t value) { pending_.push_back(value); }

    /// Inserts everything pushed since the last call.
    void flush();

private:
    SQLite::Database* connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> insert_;
    std::size_t width_;
    std::vector<std::int64_t> pending_;
};

}  // namespace aislelab
