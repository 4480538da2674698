#include "simcore/results/queries.h"

#include <unordered_map>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/results/schema.h"

namespace aislelab {
namespace {

// Runs are always asked for by the span of their ids. Joined to `cells`, SQLite may index all the
// runs first, which takes seconds.
std::vector<TimeCounts> time_counts(const Database& database, const CellRuns& runs,
                                    std::string_view tick, std::string_view is_event) {
    // Counted here, since GROUP BY would sort the runs.
    std::unordered_map<int, TimeCounts> by_tick;
    database.for_each_row(
        fmt::format(
            "SELECT {}, {} FROM run_rows r WHERE r.run_id BETWEEN ? AND ? AND r.attempt = 1", tick,
            is_event),
        {runs.first_id, runs.last_id}, [&](const SQLite::Statement& row) {
            TimeCounts& counts = by_tick[row.getColumn(0).getInt()];
            ++(row.getColumn(1).getInt() != 0 ? counts.events : counts.censored);
        });
    std::vector<TimeCounts> counts;
    counts.reserve(by_tick.size());
    for (const auto& [at, count] : by_tick) {
        counts.push_back({static_cast<double>(at) / runs.tick_rate, count.events, count.censored});
    }
    std::ranges::sort(counts, {}, &TimeCounts::time);
    return counts;
}

}  // namespace

std::vector<CellValue> cell_values(const Database& database, std::int64_t sweep_id,
                                   const Measure& measure) {
    std::vector<CellValue> values;
    database.for_each_row(
        "SELECT c.point_id, c.night, c.persona, n.x, t.x, t.value, t.low, t.high, t.units FROM "
        "cells c "
        "JOIN totals n ON n.cell_id = c.cell_id AND n.measure = 'night' "
        "JOIN totals t ON t.cell_id = c.cell_id AND t.measure = ? WHERE c.cell_id BETWEEN ? AND ? "
        "ORDER BY c.cell_id",
        {std::string(measure.key), run_id_of(sweep_id, 0), run_id_of(sweep_id, limits::runs - 1)},
        [&](const SQLite::Statement& row) {
            const Estimate estimate{row.getColumn(5), row.getColumn(6), row.getColumn(7)};
            values.push_back(
                {{row.getColumn(0).getInt64(), row.getColumn(1).getInt(), row.getColumn(2)},
                 row.getColumn(3).getInt64(),
                 row.getColumn(4),
                 row.getColumn(5).isNull() ? std::nullopt : std::optional(estimate),
                 row.getColumn(8).getInt64()});
        });
    return values;
}

std::vector<std::int64_t> sweeps_made_for_answers(const Database& database) {
    std::vector<std::int64_t> ids;
    database.for_each_row(
        "SELECT s.sweep_id FROM answer_sweeps l JOIN answers a USING (answer_id) "
        "JOIN sweeps s USING (sweep_id) WHERE instr(s.name, a.kind) = 1 "
        // A question that failed or was stopped stored no answer, and its sweeps have only their
        // names.
        "UNION SELECT sweep_id FROM sweeps WHERE "
        "substr(name, 1, instr(name, ': ')) IN ('why:', 'compare:', 'solve:', 'assumptions:') "
        "OR (name IN ('check', 'calibrate', 'sensitivity') AND status <> 'complete')",
        {}, [&](const SQLite::Statement& row) { ids.push_back(row.getColumn(0).getInt64()); });
    return ids;
}

std::vector<int> winning_attempts(const Database& database, std::int64_t sweep_id,
                                  const Cell& cell) {
    std::vector<int> attempts;
    const CellRuns runs = runs_in(database, sweep_id, cell);
    database.for_each_row(
        "SELECT attempt, outcome, bot FROM run_rows WHERE run_id BETWEEN ? AND ? ORDER BY run_id",
        {runs.first_id, runs.last_id}, [&](const SQLite::Statement& row) {
            const int attempt = row.getColumn(0).getInt();
            attempts.resize(std::clamp<std::int64_t>(row.getColumn(2).getInt64(), 1, limits::runs),
                            not_played);
            attempts.back() =
                static_cast<Outcome>(row.getColumn(1).getInt()) == Outcome::escaped ? attempt : 0;
        });
    return attempts;
}

CellRuns runs_in(const Database& database, std::int64_t sweep_id, const Cell& cell) {
    CellRuns runs;
    std::vector<Field> arguments = run_id_span(sweep_id);
    arguments.insert(arguments.end(), {cell.point, std::int64_t{cell.night}, cell.persona});
    database.for_each_row(
        "SELECT c.cell_id, c.last_run_id, c.tick_rate FROM cells c WHERE c.cell_id BETWEEN ? AND ? "
        "AND c.point_id = ? AND c.night = ? AND c.persona = ?",
        arguments, [&](const SQLite::Statement& row) {
            runs = {row.getColumn(0).getInt64(), row.getColumn(1).getInt64(),
                    row.getColumn(2).getInt()};
        });
    return runs;
}

std::vector<TimeCounts> outcome_times(const Database& database, std::int64_t sweep_id,
                                      const Cell& cell, Outcome outcome) {
    return time_counts(database, runs_in(database, sweep_id, cell), "r.ticks",
                       fmt::format("r.outcome = {}", static_cast<int>(outcome)));
}

std::vector<TimeCounts> detection_times(const Database& database, std::int64_t sweep_id,
                                        const Cell& cell) {
    return time_counts(database, runs_in(database, sweep_id, cell),
                       "coalesce(nullif(r.first_detection_tick, 0), r.ticks)",
                       "r.first_detection_tick > 0");
}

}  // namespace aislelab
