#include "simcore/results/schema.h"

#include <span>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/results/answer_schema.h"
#include "simcore/results/packed_schema.h"
#include "simcore/sim/record.h"

namespace aislelab {
namespace {

// The tables hold ticks, millimetres and numbered kinds, in key order. The views are the public
// names, and give seconds, metres and words.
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

constexpr std::string_view views_version_1 = R"(
CREATE VIEW point_parameters AS
SELECT p.sweep_id, p.point_id, b.night, b.parameter, coalesce(v.value, b.value) AS value,
       CASE WHEN v.value IS NULL THEN b.source ELSE 'user' END AS source
FROM point_ids p JOIN base_values b ON b.sweep_id = p.sweep_id
LEFT JOIN varied_values v ON v.sweep_id = p.sweep_id AND v.point_id = p.point_id
                         AND v.night = b.night AND v.parameter = b.parameter;

CREATE VIEW runs AS
SELECT r.run_id, c.sweep_id, c.point_id, c.night, c.layout, c.persona, r.bot,
       {run_outcome} AS outcome, r.ticks * 1.0 / c.tick_rate AS duration_s, r.items, r.chases,
       r.end_x_mm / 1000.0 AS end_x_m, r.end_y_mm / 1000.0 AS end_y_m, r.attempt,
       nullif(r.first_detection_tick, 0) * 1.0 / c.tick_rate AS first_detection_s,
       r.suspense_ticks * 1.0 / c.tick_rate AS suspense_s,
       r.chase_ticks * 1.0 / c.tick_rate AS chase_s, r.closest_mm / 1000.0 AS closest_m,
       r.near_misses, {catch_cause} AS catch_cause, r.no_time_to_react, r.detections,
       r.blind_detections, r.warning_ticks * 1.0 / c.tick_rate / nullif(r.detections, 0) AS warning_s,
       r.misses, r.uncommunicated, r.sense_tests, r.sightings,
       r.delay_ticks * 1.0 / c.tick_rate AS delay_s
FROM cells c JOIN run_rows r
  ON r.cell_id = c.cell_id AND r.run_id BETWEEN c.cell_id AND c.last_run_id;

CREATE VIEW run_players AS
SELECT r.run_id, p.column1 AS player, {player_outcome} AS outcome
FROM run_rows r CROSS JOIN (VALUES (1), (2), (3), (4)) p WHERE r.fates >> 3 * (p.column1 - 1) > 0;

CREATE VIEW chases AS
SELECT h.run_id, h.chase, h.hunter, h.player, h.start_tick * 1.0 / c.tick_rate AS start_s,
       (h.end_tick - h.start_tick) * 1.0 / c.tick_rate AS duration_s, {chase_cause} AS cause,
       {chase_outcome} AS outcome, {end_reason} AS end_reason,
       h.start_distance_mm / 1000.0 AS start_distance_m, h.closest_mm / 1000.0 AS closest_m,
       h.stamina_start_ms / 1000.0 AS stamina_start_s, h.stamina_end_ms / 1000.0 AS stamina_end_s,
       h.near_miss
FROM chase_rows h JOIN run_rows r ON r.run_id = h.run_id JOIN cells c ON c.cell_id = r.cell_id;

CREATE VIEW detections AS
SELECT e.run_id, e.seq, e.tick * 1.0 / c.tick_rate AS time_s, e.hunter,
       coalesce(n.player, 1) AS player,
       {event_kind} AS kind, {event_source} AS source, e.distance_mm / 1000.0 AS distance_m,
       e.player_x_mm / 1000.0 AS player_x_m, e.player_y_mm / 1000.0 AS player_y_m,
       e.hunter_x_mm / 1000.0 AS hunter_x_m, e.hunter_y_mm / 1000.0 AS hunter_y_m,
       nullif(e.chase, 0) AS chase, e.tick,
       (SELECT name FROM hunters h WHERE h.sweep_id = c.sweep_id AND h.night = c.night
                                     AND h.hunter = e.hunter) AS hunter_name,
       {zone} AS zone, iif(n.zone, {stance}, NULL) AS stance,
       iif(n.zone, n.light / 1000.0, NULL) AS light,
       iif(n.rays_cast, n.rays_clear, NULL) AS rays_clear, nullif(n.rays_cast, 0) AS rays_cast,
       iif(n.zone, n.rate / 1000.0, NULL) AS fill_rate,
       iif(n.zone, n.awareness / 1000.0, NULL) AS awareness,
       iif(n.zone, n.fill_ms / 1000.0, NULL) AS fill_s,
       (SELECT line FROM bark_lines b WHERE b.sweep_id = c.sweep_id AND b.bark = n.bark) AS bark
FROM event_rows e JOIN run_rows r ON r.run_id = e.run_id JOIN cells c ON c.cell_id = r.cell_id
LEFT JOIN note_rows n ON n.run_id = e.run_id AND n.seq = e.seq;

CREATE VIEW measures AS
SELECT c.sweep_id, c.point_id, c.night, c.persona, t.measure, CAST(t.units AS INTEGER) AS runs,
       t.value, t.low, t.high
FROM cells c JOIN totals t ON t.cell_id = c.cell_id;

CREATE VIEW escape_rates AS
SELECT c.sweep_id, c.point_id, c.night, c.persona, CAST(n.x AS INTEGER) AS runs,
       CAST(n.y AS INTEGER) AS escaped, CAST(k.y AS INTEGER) AS caught,
       CAST(t.y AS INTEGER) AS timeouts, n.value AS rate, n.low, n.high,
       CAST(h.x AS INTEGER) AS chases, CAST(h.y AS INTEGER) AS chases_escaped,
       h.value AS chase_rate, h.low AS chase_low, h.high AS chase_high,
       CAST(n.x - n.y - k.y - t.y AS INTEGER) AS alarms
FROM cells c
JOIN totals n ON n.cell_id = c.cell_id AND n.measure = 'night'
JOIN totals k ON k.cell_id = c.cell_id AND k.measure = 'caught'
JOIN totals t ON t.cell_id = c.cell_id AND t.measure = 'timeout'
JOIN totals h ON h.cell_id = c.cell_id AND h.measure = 'chase';
)";

/// SQL for the word that a numbered kind stands for; "none" reads as NULL.
std::string word_for(std::string_view column, std::span<const std::string_view> names) {
    std::string sql = fmt::format("CASE {}", column);
    for (std::size_t code = 0; code < names.size(); ++code) {
        if (names[code] != "none") {
            sql += fmt::format(" WHEN {} THEN '{}'", code, names[code]);
        }
    }
    return sql + " END";
}

void create_version_1(SQLite::Database& connection) {
    connection.exec(fmt::format("PRAGMA application_id = {}", application_id));
    connection.exec(tables_version_1);
    connection.exec(
        fmt::format(fmt::runtime(views_version_1),
                    fmt::arg("run_outcome", word_for("r.outcome", outcome_names)),
                    fmt::arg("player_outcome",
                             word_for("(r.fates >> 3 * (p.column1 - 1) & 7) - 1", outcome_names)),
                    fmt::arg("zone", word_for("n.zone", zone_names)),
                    fmt::arg("stance", word_for("n.stance", stance_names)),
                    fmt::arg("catch_cause", word_for("r.catch_cause", catch_cause_names)),
                    fmt::arg("chase_cause", word_for("h.cause", chase_cause_names)),
                    fmt::arg("chase_outcome", word_for("h.outcome", outcome_names)),
                    fmt::arg("end_reason", word_for("h.end_reason", end_reason_names)),
                    fmt::arg("event_kind", word_for("e.kind", event_kind_names)),
                    fmt::arg("event_source", word_for("e.source", event_source_names))));
    create_answer_tables(connection);
    refresh_results_view(connection);
}

/// Step i takes a file from version i to version i + 1.
constexpr std::array<void (*)(SQLite::Database&), format_version> migration_steps{
    create_version_1, pack_events_and_chases};

}  // namespace

bool upgrade_schema(SQLite::Database& connection) {
    const int found = std::max(0, connection.execAndGet("PRAGMA user_version").getInt());
    for (int version = found; version < format_version; ++version) {
        migration_steps[version](connection);
        connection.exec(fmt::format("PRAGMA user_version = {}", version + 1));
    }
    return found > 0 && found < format_version;
}

void refresh_results_view(SQLite::Database& connection) {
    const std::string at_point =
        "FROM points p WHERE p.sweep_id = e.sweep_id AND p.point_id = e.point_id";
    std::string columns;
    for (const std::string_view name : {"parameter", "operator", "value"}) {
        columns += fmt::format(",\n(SELECT CASE count(*) WHEN 1 THEN min(p.{0}) END {1}) AS {0}",
                               name, at_point);
    }
    {
        SQLite::Statement axes(
            connection,
            "SELECT DISTINCT p.parameter, p.operator FROM sweeps s CROSS JOIN points p "
            "ON p.sweep_id = s.sweep_id AND p.point_id = 1 ORDER BY 1, 2");
        while (axes.executeStep()) {
            const std::string key = axes.getColumn(0);
            const std::string symbol = axes.getColumn(1);
            columns += fmt::format(
                ",\n(SELECT p.value {} AND p.parameter = {} AND p.operator = {}) AS {}", at_point,
                sql_text(key), sql_text(symbol), sql_name(symbol == "=" ? key : key + symbol));
        }
    }
    connection.exec(fmt::format(
        "DROP VIEW IF EXISTS results; CREATE VIEW results AS SELECT e.*, s.name AS sweep{}\n"
        "FROM escape_rates e JOIN sweeps s ON s.sweep_id = e.sweep_id",
        columns));
}

}  // namespace aislelab
