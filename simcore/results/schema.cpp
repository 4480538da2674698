#include "simcore/results/schema.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/results/format_3.h"
#include "simcore/results/packed_schema.h"
#include "simcore/results/views.h"

namespace aislelab {
namespace {

// The tables hold ticks, millimetres and numbered kinds, in key order. view_table.h has the public
// names. A new file is made as format 1 and upgraded, so that all files come out alike.
constexpr const char* tables_version_1 = R"(
CREATE TABLE sweeps (
    sweep_id INTEGER PRIMARY KEY, name TEXT NOT NULL, seed INTEGER NOT NULL, status TEXT NOT NULL,
    created_at TEXT NOT NULL, core_version TEXT NOT NULL, spec_hash TEXT NOT NULL,
    game TEXT NOT NULL, bots INTEGER NOT NULL, retries INTEGER NOT NULL, events TEXT NOT NULL,
    shard INTEGER NOT NULL, shards INTEGER NOT NULL
) STRICT;
CREATE TABLE sweep_files (
    sweep_id INTEGER PRIMARY KEY, game_toml TEXT NOT NULL, sweep_toml TEXT NOT NULL
) STRICT;
CREATE TABLE point_ids (
    sweep_id INTEGER, point_id INTEGER, PRIMARY KEY (sweep_id, point_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE points (
    sweep_id INTEGER, point_id INTEGER, parameter TEXT, operator TEXT NOT NULL, value ANY NOT NULL,
    PRIMARY KEY (sweep_id, point_id, parameter)
) STRICT, WITHOUT ROWID;
CREATE TABLE base_values (
    sweep_id INTEGER, night INTEGER, parameter TEXT, value ANY NOT NULL, source TEXT NOT NULL,
    PRIMARY KEY (sweep_id, night, parameter)
) STRICT, WITHOUT ROWID;
CREATE TABLE varied_values (
    sweep_id INTEGER, point_id INTEGER, night INTEGER, parameter TEXT, value ANY NOT NULL,
    PRIMARY KEY (sweep_id, point_id, night, parameter)
) STRICT, WITHOUT ROWID;
CREATE TABLE blocks (
    sweep_id INTEGER, block INTEGER, PRIMARY KEY (sweep_id, block)
) STRICT, WITHOUT ROWID;
CREATE TABLE cells (
    cell_id INTEGER PRIMARY KEY, last_run_id INTEGER NOT NULL, sweep_id INTEGER NOT NULL,
    point_id INTEGER NOT NULL, night INTEGER NOT NULL, persona TEXT NOT NULL, layout TEXT NOT NULL,
    tick_rate INTEGER NOT NULL
) STRICT;
CREATE TABLE totals (
    cell_id INTEGER, measure TEXT, units REAL NOT NULL, y REAL NOT NULL, x REAL NOT NULL,
    yy REAL NOT NULL, xy REAL NOT NULL, xx REAL NOT NULL, value REAL, low REAL, high REAL,
    PRIMARY KEY (cell_id, measure)
) STRICT, WITHOUT ROWID;
CREATE TABLE run_rows (
    run_id INTEGER PRIMARY KEY, cell_id INTEGER, bot INTEGER, attempt INTEGER, outcome INTEGER,
    ticks INTEGER, items INTEGER, chases INTEGER, end_x_mm INTEGER, end_y_mm INTEGER,
    first_detection_tick INTEGER, suspense_ticks INTEGER, chase_ticks INTEGER, closest_mm INTEGER,
    near_misses INTEGER, catch_cause INTEGER, no_time_to_react INTEGER, detections INTEGER,
    blind_detections INTEGER, warning_ticks INTEGER, misses INTEGER, uncommunicated INTEGER,
    sightings INTEGER, delay_ticks INTEGER, sense_tests INTEGER, fates INTEGER
) STRICT;
CREATE TABLE chase_rows (
    run_id INTEGER, chase INTEGER, hunter INTEGER, start_tick INTEGER, end_tick INTEGER,
    cause INTEGER, outcome INTEGER, end_reason INTEGER, near_miss INTEGER,
    start_distance_mm INTEGER, closest_mm INTEGER, stamina_start_ms INTEGER, stamina_end_ms INTEGER,
    player INTEGER, PRIMARY KEY (run_id, chase)
) STRICT, WITHOUT ROWID;
CREATE TABLE event_rows (
    run_id INTEGER, seq INTEGER, tick INTEGER, hunter INTEGER, kind INTEGER, source INTEGER,
    distance_mm INTEGER, player_x_mm INTEGER, player_y_mm INTEGER, hunter_x_mm INTEGER,
    hunter_y_mm INTEGER, chase INTEGER, PRIMARY KEY (run_id, seq)
) STRICT, WITHOUT ROWID;
CREATE TABLE note_rows (
    run_id INTEGER, seq INTEGER, player INTEGER, bark INTEGER, zone INTEGER, stance INTEGER,
    light INTEGER, rays_clear INTEGER, rays_cast INTEGER, rate INTEGER, awareness INTEGER,
    fill_ms INTEGER, PRIMARY KEY (run_id, seq)
) STRICT, WITHOUT ROWID;
CREATE TABLE hunters (
    sweep_id INTEGER, night INTEGER, hunter INTEGER, name TEXT NOT NULL, archetype TEXT,
    camera INTEGER NOT NULL, PRIMARY KEY (sweep_id, night, hunter)
) STRICT, WITHOUT ROWID;
CREATE TABLE bark_lines (
    sweep_id INTEGER, bark INTEGER, line TEXT NOT NULL, PRIMARY KEY (sweep_id, bark)
) STRICT, WITHOUT ROWID;
CREATE TABLE pins (
    run_id INTEGER PRIMARY KEY, pinned_at TEXT NOT NULL, recording BLOB NOT NULL
) STRICT;
)";

constexpr const char* answer_tables_version_1 = R"(
CREATE TABLE answers (
    answer_id INTEGER PRIMARY KEY, kind TEXT NOT NULL, title TEXT NOT NULL,
    created_at TEXT NOT NULL, met INTEGER NOT NULL, command TEXT NOT NULL, findings TEXT NOT NULL
) STRICT;
CREATE TABLE answer_values (
    answer_id INTEGER, table_name TEXT, row_number INTEGER, column_name TEXT, value ANY,
    PRIMARY KEY (answer_id, table_name, row_number, column_name)
) STRICT, WITHOUT ROWID;
CREATE TABLE answer_sweeps (
    answer_id INTEGER, sweep_id INTEGER, PRIMARY KEY (answer_id, sweep_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE answer_pages (answer_id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
)";

}  // namespace

bool upgrade_schema(SQLite::Database& connection) {
    const int found = std::max(0, connection.execAndGet("PRAGMA user_version").getInt());
    if (found == format_version) {
        return false;
    }
    if (found < 1) {
        connection.exec(fmt::format("PRAGMA application_id = {}", application_id));
        connection.exec(tables_version_1);
        connection.exec(answer_tables_version_1);
    }
    // Packing comes last, since it reads runs as this program stores them.
    add_format_3(connection);
    if (found < 2) {
        pack_events_and_chases(connection);
    }
    refresh_views(connection);
    connection.exec(fmt::format("PRAGMA user_version = {}", format_version));
    return found > 0;
}

void show_as_current_format(SQLite::Database& connection) {
    emulate_format_3(connection);
    refresh_views(connection, "temp");
}

}  // namespace aislelab
