#include "simcore/results/views.h"

#include <algorithm>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/sim/record.h"
#include "simcore/tuning/parameter.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

/// The row of the parameter table behind any key, such as `hunters.guard.vision.angle`; or null.
const Parameter* parameter_behind(const std::string& key) {
    const std::vector<std::string> parts = split(key, '.');
    if (parts.size() < 3 ||
        (parts[0] != "fixtures" && parts[0] != "personas" && parts[0] != "hunters")) {
        return find_parameter(parameter_table(), key);
    }
    const std::string rest = join({parts.begin() + 2, parts.end()}, ".");
    if (parts[0] == "fixtures") {
        return find_parameter(fixture_table(), rest);
    }
    const Parameter* own =
        find_parameter(parameter_table(), (parts[0] == "personas" ? "bot." : "hunter.") + rest);
    return own != nullptr ? own : find_parameter(parameter_table(), rest);
}

PublicColumn parameter_column(const std::string& key, const std::string& symbol, bool has_numbers,
                              bool has_words) {
    // Numbers in one sweep and a value for each night in another are all given as text.
    PublicColumn column{symbol == "=" ? key : key + symbol, "TEXT", "CAST(value AS TEXT)", key};
    if (has_numbers != has_words) {
        column.type = has_numbers ? "REAL" : "TEXT";
        column.sql = has_numbers ? "number" : "choice";
    }
    column.sql = fmt::format(
        "(SELECT {} FROM points WHERE sweep_id = c.sweep_id AND point_id = c.point_id AND "
        "parameter = {} AND operator = {})",
        column.sql, sql_text(key), sql_text(symbol));
    if (const Parameter* parameter = parameter_behind(key)) {
        column.description = reworded({}, parameter->label);
        column.unit = symbol == "*=" ? "" : parameter->unit;
    }
    if (symbol != "=") {
        column.description += symbol == "+=" ? ": the amount added" : ": the factor applied";
    }
    column.description += "; NULL in a sweep that does not vary it";
    return column;
}

std::vector<PublicColumn> parameter_columns(SQLite::Database& connection) {
    SQLite::Statement axes(connection,
                           "SELECT parameter, operator, max(is_number), 1 - min(is_number) FROM ("
                           "SELECT DISTINCT parameter, operator, choice IS NULL AS is_number FROM "
                           "points) GROUP BY 1, 2 ORDER BY 1, 2");
    std::vector<PublicColumn> columns;
    while (axes.executeStep()) {
        columns.push_back(parameter_column(axes.getColumn(0), axes.getColumn(1),
                                           axes.getColumn(2).getInt() != 0,
                                           axes.getColumn(3).getInt() != 0));
    }
    return columns;
}

std::vector<PublicColumn> with_parameters(const PublicView& view,
                                          const std::vector<PublicColumn>& parameters) {
    std::vector<PublicColumn> columns = view.columns;
    if (view.has_parameters) {
        columns.insert(columns.end(), parameters.begin(), parameters.end());
    }
    return columns;
}

/// A stored column, alone or in a subquery, passes on its declared type. For anything else a cast
/// is the most that SQLite allows.
std::string typed_sql(const PublicColumn& column) {
    const bool is_stored =
        column.sql.starts_with("(SELECT") || column.sql.find_first_of(" (+") == std::string::npos;
    return is_stored || column.type == "ANY"
               ? column.sql
               : fmt::format("CAST({} AS {})", column.sql, column.type);
}

void refresh_view(SQLite::Database& connection, std::string_view schema, const PublicView& view,
                  const std::vector<PublicColumn>& columns) {
    std::vector<std::string> list;
    list.reserve(columns.size());
    for (const PublicColumn& column : columns) {
        list.push_back(fmt::format("{} AS {}", typed_sql(column), sql_name(column.name)));
    }
    const std::string definition =
        fmt::format("{} AS SELECT\n{}\nFROM {}", view.name, join(list, ",\n"), view.from);
    SQLite::Statement stored(connection,
                             fmt::format("SELECT 1 FROM {}.sqlite_master WHERE sql = ?", schema));
    stored.bind(1, "CREATE VIEW " + definition);
    const bool is_current = stored.executeStep();
    stored.reset();
    if (!is_current) {
        connection.exec(fmt::format("DROP VIEW IF EXISTS {0}.{1}; CREATE VIEW {0}.{2}", schema,
                                    view.name, definition));
    }
}

void refresh_code_words(SQLite::Database& connection) {
    SQLite::Statement insert(connection, "INSERT OR REPLACE INTO code_words VALUES (?, ?, ?)");
    const auto add = [&](const std::string& list, std::span<const std::string_view> words) {
        for (std::int64_t code = 0; code < std::ssize(words); ++code) {
            if (words[code] != "none") {
                execute(insert, {list, code, std::string(words[code])});
            }
        }
    };
    add("outcome", outcome_names);
    add("catch_cause", catch_cause_names);
    add("chase_cause", chase_cause_names);
    add("end_reason", end_reason_names);
    add("event_kind", event_kind_names);
    add("event_source", event_source_names);
    add("zone", zone_names);
    add("stance", stance_names);
}

}  // namespace

std::vector<PublicColumn> columns_in_file(SQLite::Database& connection, const PublicView& view) {
    return view.has_parameters ? with_parameters(view, parameter_columns(connection))
                               : view.columns;
}

void refresh_views(SQLite::Database& connection, std::string_view schema) {
    refresh_code_words(connection);
    connection.exec("DELETE FROM dictionary_rows");
    SQLite::Statement describe(connection,
                               "INSERT INTO dictionary_rows VALUES (?, ?, ?, nullif(?, ''), ?)");
    const std::vector<PublicColumn> parameters = parameter_columns(connection);
    for (const PublicView& view : public_view_table()) {
        const std::vector<PublicColumn> columns = with_parameters(view, parameters);
        if (!view.from.empty()) {
            refresh_view(connection, schema, view, columns);
        }
        for (const PublicColumn& column : columns) {
            execute(describe,
                    {view.name, column.name, column.type, column.unit, column.description});
        }
    }
}

}  // namespace aislelab
