#include "simcore/results/format_3.h"

#include <array>
#include <map>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/sim/record.h"

namespace aislelab {
namespace {

constexpr std::string_view tables_of_format_3 = R"(
CREATE TABLE {0}.code_words (
    list TEXT, code INTEGER, word TEXT NOT NULL, PRIMARY KEY (list, code)
) STRICT, WITHOUT ROWID;
CREATE TABLE {0}.dictionary_rows (
    view_name TEXT NOT NULL, column_name TEXT NOT NULL, type TEXT NOT NULL, unit TEXT,
    description TEXT NOT NULL
) STRICT;
CREATE TABLE {0}.subjects (
    sweep_id INTEGER, night INTEGER, kind INTEGER, subject INTEGER, name TEXT NOT NULL,
    PRIMARY KEY (sweep_id, night, kind, subject)
) STRICT, WITHOUT ROWID;
CREATE TABLE {0}.area_names (
    sweep_id INTEGER, night INTEGER, area INTEGER, name TEXT, PRIMARY KEY (sweep_id, night, area)
) STRICT, WITHOUT ROWID;
CREATE TABLE {0}.area_patches (
    sweep_id INTEGER, night INTEGER, patch INTEGER, name TEXT NOT NULL, first_column INTEGER,
    first_row INTEGER, last_column INTEGER, last_row INTEGER, PRIMARY KEY (sweep_id, night, patch)
) STRICT, WITHOUT ROWID;
CREATE TABLE {0}.chase_areas (
    run_id INTEGER, chase INTEGER, area TEXT NOT NULL, PRIMARY KEY (run_id, chase)
) STRICT, WITHOUT ROWID;
CREATE TABLE {0}.area_totals (
    cell_id INTEGER, number INTEGER, detected INTEGER, lost INTEGER, PRIMARY KEY (cell_id, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE {0}.deleted_sweeps (sweep_id INTEGER PRIMARY KEY) STRICT;
CREATE TABLE {0}.playtest_sets (
    playtest_id INTEGER PRIMARY KEY, name TEXT NOT NULL, game TEXT NOT NULL,
    synthetic INTEGER NOT NULL, created_at TEXT NOT NULL, UNIQUE (name, game)
) STRICT;
CREATE TABLE {0}.playtest_rows (
    playtest_id INTEGER NOT NULL, player TEXT, night INTEGER NOT NULL, layout TEXT NOT NULL,
    attempt INTEGER, outcome TEXT NOT NULL, duration_s REAL, end_x_m REAL, end_y_m REAL
) STRICT;
)";

constexpr const char* hunter_totals_table = R"(
CREATE TABLE hunter_totals (
    cell_id INTEGER, number INTEGER, detected INTEGER, lost INTEGER, PRIMARY KEY (cell_id, number)
) STRICT, WITHOUT ROWID
)";

/// What DangerWriter would have added up, from the stored events.
std::string hunter_totals_from_events() {
    const auto code = [](auto value) { return static_cast<int>(value); };
    return fmt::format(
        R"(
SELECT cell_id, hunter AS number, count(DISTINCT iif(detects, run_id, NULL)) AS detected,
       sum(seq IS last_blow) AS lost
FROM (SELECT r.cell_id, r.run_id, e.seq, e.hunter,
             e.kind != {caught} AND e.source != {radio} AS detects,
             max(iif(r.outcome = {was_caught} AND e.kind = {caught} OR r.outcome = {was_alarm}
                     AND e.kind != {caught} AND e.source != {radio}, e.seq, NULL))
                 OVER (PARTITION BY r.run_id) AS last_blow
      FROM run_rows r CROSS JOIN event_rows e ON e.run_id = r.run_id
      WHERE r.attempt = 1 AND e.kind IN ({sting}, {alarm}, {caught}))
GROUP BY 1, 2)",
        fmt::arg("sting", code(EventKind::sting)), fmt::arg("alarm", code(EventKind::alarm)),
        fmt::arg("caught", code(EventKind::caught)), fmt::arg("radio", code(EventSource::radio)),
        fmt::arg("was_caught", code(Outcome::caught)), fmt::arg("was_alarm", code(Outcome::alarm)));
}

struct AddedColumn {
    std::string_view table;
    std::string_view name;
    std::string_view type;
    /// Its value in the rows that are there already: 0, NULL or an expression.
    std::string_view value;
};

constexpr std::array<AddedColumn, 5> columns_of_format_3{{
    {"run_rows", "respawns", "INTEGER DEFAULT 0", "0"},
    {"note_rows", "subject", "INTEGER DEFAULT 0", "0"},
    {"cells", "square_m", "REAL", "NULL"},
    {"points", "number", "REAL", "iif(typeof(value) = 'text', NULL, value)"},
    {"points", "choice", "TEXT", "iif(typeof(value) = 'text', value, NULL)"},
}};

}  // namespace

void add_format_3(SQLite::Database& connection) {
    connection.exec(fmt::format(fmt::runtime(tables_of_format_3), "main"));
    connection.exec("ALTER TABLE sweeps ADD COLUMN notes TEXT");
    for (const AddedColumn& column : columns_of_format_3) {
        connection.exec(
            fmt::format("ALTER TABLE {} ADD COLUMN {} {}", column.table, column.name, column.type));
        if (column.value != "0" && column.value != "NULL") {
            connection.exec(
                fmt::format("UPDATE {} SET {} = {}", column.table, column.name, column.value));
        }
    }
    connection.exec(hunter_totals_table);
    connection.exec("INSERT INTO hunter_totals" + hunter_totals_from_events());
}

void emulate_format_3(SQLite::Database& connection) {
    connection.exec(fmt::format(fmt::runtime(tables_of_format_3), "temp"));
    std::map<std::string_view, std::string> added;
    for (const AddedColumn& column : columns_of_format_3) {
        added[column.table] += fmt::format(", {} AS {}", column.value, column.name);
    }
    for (const auto& [table, columns] : added) {
        connection.exec(
            fmt::format("CREATE TEMP VIEW {0} AS SELECT *{1} FROM main.{0}", table, columns));
    }
    connection.exec("CREATE TEMP VIEW hunter_totals AS" + hunter_totals_from_events());
}

void shadow_sweeps(SQLite::Database& connection, bool has_notes, std::string_view abandoned_ids) {
    connection.exec(fmt::format(
        "CREATE TEMP VIEW sweeps AS SELECT sweep_id, name, seed, iif(status = 'running' AND "
        "sweep_id IN ({}), 'interrupted', status) AS status, created_at, core_version, spec_hash, "
        "game, bots, retries, events, shard, shards, {} AS notes FROM main.sweeps",
        abandoned_ids, has_notes ? "notes" : "NULL"));
}

}  // namespace aislelab
