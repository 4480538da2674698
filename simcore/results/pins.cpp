#include "simcore/results/pins.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace aislelab {

void store_pin(const Database& database, std::int64_t run_id, const std::string& recording) {
    database.transaction([&] {
        SQLite::Statement insert(
            database.connection(),
            "INSERT OR REPLACE INTO pins VALUES (?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), ?)");
        insert.bind(1, run_id);
        insert.bind(2, recording.data(), static_cast<int>(recording.size()));
        insert.exec();
    });
}

void remove_pin(const Database& database, std::int64_t run_id) {
    database.transaction([&] {
        SQLite::Statement remove(database.connection(), "DELETE FROM pins WHERE run_id = ?");
        execute(remove, {run_id});
    });
}

std::optional<std::string> load_pin(const Database& database, std::int64_t run_id) {
    std::optional<std::string> recording;
    database.for_each_row(
        "SELECT recording FROM pins WHERE run_id = ?", {run_id},
        [&](const SQLite::Statement& row) { recording = row.getColumn(0).getString(); });
    return recording;
}

std::vector<std::int64_t> pinned_runs(const Database& database) {
    std::vector<std::int64_t> ids;
    database.for_each_row(
        "SELECT run_id FROM pins ORDER BY 1", {},
        [&](const SQLite::Statement& row) { ids.push_back(row.getColumn(0).getInt64()); });
    return ids;
}

}  // namespace aislelab
