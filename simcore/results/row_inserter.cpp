#include "simcore/results/row_inserter.h"

#include <span>

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::size_t rows_per_statement = 50;

std::string insert_sql(const std::string& table, const std::vector<std::string>& columns,
                       std::size_t rows) {
    const std::string row =
        fmt::format("({})", join(std::vector<std::string>(columns.size(), "?"), ","));
    // OR FAIL spares SQLite a journal for each statement; a failure rolls back the whole block
    // anyway.
    return fmt::format("INSERT OR FAIL INTO {} ({}) VALUES {}", table, join(columns, ","),
                       join(std::vector(rows, row), ","));
}

}  // namespace

RowInserter::RowInserter(SQLite::Database& connection, const std::string& table,
                         const std::vector<std::string>& columns)
    : width_(columns.size()),
      many_rows_(connection, insert_sql(table, columns, rows_per_statement)),
      one_row_(connection, insert_sql(table, columns, 1)) {}

void RowInserter::flush() {
    std::span<const std::int64_t> rest = pending_;
    while (!rest.empty()) {
        const bool many = rest.size() >= rows_per_statement * width_;
        SQLite::Statement& statement = many ? many_rows_ : one_row_;
        const std::size_t count = (many ? rows_per_statement : 1) * width_;
        for (std::size_t i = 0; i < count; ++i) {
            statement.bind(static_cast<int>(i + 1), rest[i]);
        }
        statement.exec();
        statement.reset();
        rest = rest.subspan(count);
    }
    pending_.clear();
}

}  // namespace aislelab
