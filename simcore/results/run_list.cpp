#include "simcore/results/run_list.h"

#include <map>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/results/export.h"
#include "simcore/results/schema.h"

namespace aislelab {
namespace {

constexpr std::string_view listed_runs =
    "SELECT r.run_id, c.night, c.persona, r.bot, r.attempt, r.outcome, r.catch_cause, "
    "r.ticks * 1.0 / c.tick_rate, r.chases, r.run_id IN (SELECT run_id FROM pins) "
    "FROM run_rows r CROSS JOIN cells c ON c.cell_id = r.cell_id";

/// A number that no name stands for, which only a damaged file has, reads as the first.
template <typename Enum>
Enum known_code(const SQLite::Column& column, std::size_t count) {
    return static_cast<Enum>(column.getUInt() < count ? column.getUInt() : 0);
}

ListedRun listed_run(const SQLite::Statement& row) {
    return {row.getColumn(0).getInt64(),
            row.getColumn(1).getInt(),
            row.getColumn(2).getString(),
            row.getColumn(3).getInt64(),
            row.getColumn(4).getInt(),
            known_code<Outcome>(row.getColumn(5), outcome_names.size()),
            known_code<CatchCause>(row.getColumn(6), catch_cause_names.size()),
            row.getColumn(7).getDouble(),
            row.getColumn(8).getInt(),
            row.getColumn(9).getInt() != 0};
}

std::string sql_for_chosen_ids(const Database& database, const RunFilter& filter) {
    // The line ends keep a comment in the condition from swallowing the rest.
    std::string sql = fmt::format("SELECT run_id FROM runs WHERE sweep_id = {} AND (\n{}\n)",
                                  filter.sweep_id ? std::to_string(*filter.sweep_id) : "sweep_id",
                                  filter.condition.empty() ? "1" : filter.condition);
    check_query(database, sql);
    return sql;
}

}  // namespace

std::vector<ListedRun> list_cell_runs(const Database& database, std::int64_t sweep_id,
                                      const Cell& cell, std::string_view cause) {
    const CellRuns span = runs_in(database, sweep_id, cell);
    const std::string only_cause =
        cause.empty()
            ? ""
            : fmt::format("AND r.catch_cause = {}",
                          std::ranges::find(catch_cause_names, cause) - catch_cause_names.begin());
    std::vector<ListedRun> runs;
    for (std::int64_t outcome = 0; outcome < std::ssize(outcome_names); ++outcome) {
        database.for_each_row(
            fmt::format("{} WHERE r.run_id BETWEEN ? AND ? AND r.attempt = 1 AND r.outcome = ? {} "
                        "ORDER BY r.run_id LIMIT {}",
                        listed_runs, only_cause, most_runs_listed),
            {span.first_id, span.last_id, outcome},
            [&](const SQLite::Statement& row) { runs.push_back(listed_run(row)); });
    }
    std::ranges::sort(runs, {}, &ListedRun::run_id);
    return runs;
}

std::vector<ListedRun> list_runs(const Database& database, std::span<const std::int64_t> run_ids) {
    std::vector<ListedRun> runs;
    std::map<Outcome, int> counts;
    database.guarded([&] {
        SQLite::Statement query(database.connection(),
                                fmt::format("{} WHERE r.run_id = ?", listed_runs));
        for (const std::int64_t id : run_ids) {
            query.bind(1, id);
            if (query.executeStep()) {
                if (ListedRun run = listed_run(query); ++counts[run.outcome] <= most_runs_listed) {
                    runs.push_back(std::move(run));
                }
            }
            query.reset();
        }
    });
    return runs;
}

bool chooses_from(const Database& database, const RunFilter& filter, std::int64_t sweep_id) {
    bool found = false;
    database.for_each_row(fmt::format("SELECT 1 FROM ({}) WHERE run_id BETWEEN ? AND ? LIMIT 1",
                                      sql_for_chosen_ids(database, filter)),
                          run_id_span(sweep_id),
                          [&](const SQLite::Statement& /*row*/) { found = true; });
    return found;
}

void for_each_chosen_run(const Database& database, const RunFilter& filter,
                         const std::function<void(const RunToPlay&)>& visit) {
    database.for_each_row(
        fmt::format("SELECT r.run_id, c.sweep_id, c.cell_id, c.point_id, c.night, c.persona, "
                    "r.bot, r.attempt, "
                    "r.ticks, r.end_x_mm, r.end_y_mm FROM run_rows r CROSS JOIN cells c ON "
                    "c.cell_id = r.cell_id "
                    "WHERE r.run_id IN ({}) ORDER BY r.run_id",
                    sql_for_chosen_ids(database, filter)),
        {}, [&](const SQLite::Statement& row) {
            const auto whole = [&](int column) { return row.getColumn(column).getInt64(); };
            const auto small = [&](int column) { return row.getColumn(column).getInt(); };
            visit({whole(0),
                   whole(1),
                   whole(2),
                   {whole(3), small(4), row.getColumn(5)},
                   whole(6),
                   small(7),
                   small(8),
                   small(9),
                   small(10)});
        });
}

}  // namespace aislelab
