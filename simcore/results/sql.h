#pragma once

#include "simcore/formats/tables/table.h"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's own name
class Column;
class Database;
class Statement;
}  // namespace SQLite

// Values and names on their way into and out of SQL.
namespace aislelab {

/// The present time in UTC, as an expression.
inline constexpr std::string_view sql_now = "strftime('%Y-%m-%dT%H:%M:%SZ', 'now')";

Field field_of(const SQLite::Column& column);

void bind_all(SQLite::Statement& statement, const std::vector<Field>& arguments);

/// Binds, runs and resets a statement, and returns the number of rows that it changed.
int execute(SQLite::Statement& statement, const std::vector<Field>& arguments);
int execute(SQLite::Database& connection, const std::string& sql,
            const std::vector<Field>& arguments);

/// A name as an SQL identifier, and a text as an SQL literal, quotes included.
std::string sql_name(std::string_view name);
std::string sql_text(std::string_view text);

}  // namespace aislelab
