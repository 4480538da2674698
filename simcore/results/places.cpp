#include "simcore/results/places.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace aislelab {

void for_each_place(const Database& database, const CellRuns& runs, Happening what,
                    const std::function<void(std::int64_t run_id, Vec2 place)>& visit) {
    const EventKind kind =
        what == Happening::chase_started ? EventKind::sting : EventKind::sight_lost;
    const std::string sql =
        what == Happening::caught
            ? fmt::format(
                  "SELECT run_id, end_x_mm, end_y_mm FROM run_rows WHERE run_id BETWEEN ? AND ? "
                  "AND attempt = 1 AND outcome = {}",
                  static_cast<int>(Outcome::caught))
            : fmt::format(
                  "SELECT e.run_id, e.player_x_mm, e.player_y_mm FROM run_rows r CROSS JOIN "
                  "event_rows e ON e.run_id = r.run_id WHERE r.run_id BETWEEN ? AND ? AND "
                  "r.attempt = 1 AND e.kind = {} AND e.chase > 0",
                  static_cast<int>(kind));
    database.for_each_row(sql, {runs.first_id, runs.last_id}, [&](const SQLite::Statement& row) {
        visit(row.getColumn(0).getInt64(),
              Vec2{row.getColumn(1).getDouble(), row.getColumn(2).getDouble()} * 0.001);
    });
}

std::int64_t count_first_attempts(const Database& database, const CellRuns& runs) {
    std::int64_t count = 0;
    database.for_each_row(
        "SELECT count(*) FROM run_rows WHERE run_id BETWEEN ? AND ? AND attempt = 1",
        {runs.first_id, runs.last_id},
        [&](const SQLite::Statement& row) { count = row.getColumn(0).getInt64(); });
    return count;
}

}  // namespace aislelab
