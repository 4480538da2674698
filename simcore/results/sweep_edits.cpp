#include "simcore/results/sweep_edits.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/schema.h"
#include "simcore/results/sweep_catalogue.h"
#include "simcore/results/views.h"

namespace aislelab {
namespace {

SweepInfo existing_sweep(const Database& database, std::int64_t sweep_id) {
    const std::vector<SweepInfo> sweeps = list_sweeps(database);
    const auto found = std::ranges::find(sweeps, sweep_id, &SweepInfo::id);
    if (found == sweeps.end()) {
        throw InputError(fmt::format("{} has no sweep {}", database.path().string(), sweep_id));
    }
    return *found;
}

void set_sweep_text(const Database& database, std::int64_t sweep_id, std::string_view column,
                    std::string_view text) {
    database.transaction([&] {
        existing_sweep(database, sweep_id);
        execute(database.connection(),
                fmt::format("UPDATE sweeps SET {} = nullif(?, '') WHERE sweep_id = ?", column),
                {std::string(trim(decode_text(text))), sweep_id});
    });
}

/// Every table of ours is keyed by a sweep, a cell or a run. A user's own tables are left alone.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> tables_by_key{{
    {"sweep_id",
     "sweeps sweep_files point_ids points base_values varied_values blocks hunters bark_lines "
     "subjects area_names area_patches answer_sweeps"},
    {"cell_id", "cells totals area_totals hunter_totals"},
    {"run_id", "run_rows note_rows wide_events wide_chases chase_areas pins"},
}};

void delete_rows_of(SQLite::Database& connection, std::int64_t sweep_id) {
    for (const std::string_view noun : {"event", "chase"}) {
        // A run at a time, so that memory stays flat.
        SQLite::Statement spans(
            connection, fmt::format("SELECT first_{0}, stored_{0}s FROM run_rows WHERE run_id "
                                    "BETWEEN ? AND ? AND stored_{0}s > 0",
                                    noun));
        SQLite::Statement remove(
            connection,
            fmt::format("DELETE FROM packed_{}s WHERE id >= ?1 AND id < ?1 + ?2", noun));
        bind_all(spans, run_id_span(sweep_id));
        while (spans.executeStep()) {
            execute(remove, {spans.getColumn(0).getInt64(), spans.getColumn(1).getInt64()});
        }
    }
    for (const auto& [key, tables] : tables_by_key) {
        for (const std::string& table : split(tables, ' ')) {
            execute(
                connection, fmt::format("DELETE FROM {} WHERE {} BETWEEN ? AND ?", table, key),
                key == "sweep_id" ? std::vector<Field>{sweep_id, sweep_id} : run_id_span(sweep_id));
        }
    }
    execute(connection, "INSERT OR IGNORE INTO deleted_sweeps VALUES (?)", {sweep_id});
}

}  // namespace

void rename_sweep(const Database& database, std::int64_t sweep_id, const std::string& name) {
    if (trim(name).empty()) {
        throw InputError("a sweep's name cannot be blank");
    }
    set_sweep_text(database, sweep_id, "name", name);
}

void annotate_sweep(const Database& database, std::int64_t sweep_id, const std::string& notes) {
    set_sweep_text(database, sweep_id, "notes", notes);
}

std::string describe_for_deleting(const Database& database, std::int64_t sweep_id) {
    std::string text =
        fmt::format("sweep {} ({})", sweep_id, existing_sweep(database, sweep_id).name);
    database.for_each_row(
        "SELECT (SELECT count(*) FROM run_rows WHERE run_id BETWEEN ?1 AND ?2), (SELECT count(*) "
        "FROM pins WHERE run_id BETWEEN ?1 AND ?2)",
        run_id_span(sweep_id), [&](const SQLite::Statement& row) {
            text += ", with " + counted(row.getColumn(0).getInt64(), "run");
            if (const std::int64_t pins = row.getColumn(1).getInt64(); pins > 0) {
                text += " and " + counted(pins, "pinned run");
            }
        });
    return text;
}

void delete_sweeps(const Database& database, const std::vector<std::int64_t>& sweep_ids) {
    database.transaction([&] {
        for (const std::int64_t id : sweep_ids) {
            const SweepInfo sweep = existing_sweep(database, id);
            if (sweep.status == "running" && database.is_played_elsewhere(id)) {
                throw InputError(
                    fmt::format("sweep {} ({}) is being played; stop it first", id, sweep.name));
            }
        }
        for (const std::int64_t id : sweep_ids) {
            delete_rows_of(database.connection(), id);
        }
        refresh_views(database.connection());
    });
    // Shrinking would hold up a live sweep, which will fill the room anyway.
    if (std::ranges::count(list_sweeps(database), "running", &SweepInfo::status) == 0) {
        database.connection().tryExec("VACUUM");
    }
}

}  // namespace aislelab
