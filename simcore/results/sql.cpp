#include "simcore/results/sql.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {

Field field_of(const SQLite::Column& column) {
    if (column.isInteger()) {
        return column.getInt64();
    }
    if (column.isFloat()) {
        return column.getDouble();
    }
    return column.isNull() ? Field() : Field(column.getString());
}

void bind_all(SQLite::Statement& statement, const std::vector<Field>& arguments) {
    int index = 0;
    for (const Field& argument : arguments) {
        ++index;
        std::visit(
            [&]<typename Value>(const Value& value) {
                if constexpr (std::is_same_v<Value, std::monostate>) {
                    statement.bind(index);
                } else {
                    statement.bind(index, value);
                }
            },
            argument);
    }
}

int execute(SQLite::Statement& statement, const std::vector<Field>& arguments) {
    bind_all(statement, arguments);
    const int changed = statement.exec();
    statement.reset();
    return changed;
}

int execute(SQLite::Database& connection, const std::string& sql,
            const std::vector<Field>& arguments) {
    SQLite::Statement statement(connection, sql);
    return execute(statement, arguments);
}

std::string sql_name(std::string_view name) {
    return fmt::format("\"{}\"", replace_all(name, "\"", "\"\""));
}

std::string sql_text(std::string_view text) {
    return fmt::format("'{}'", replace_all(text, "'", "''"));
}

}  // namespace aislelab
