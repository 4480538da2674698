#include "simcore/results/run_reader.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/results/stored_fields.h"

namespace aislelab {
namespace {

template <typename Record>
std::string sql_to_select(std::vector<std::string> keys, std::string_view from) {
    return fmt::format("SELECT {} FROM {}", join(columns_of<Record>(std::move(keys)), ", "), from);
}

template <typename Record>
void read_rows_of_run(SQLite::Statement& query, std::int64_t run_id, std::vector<Record>& records) {
    records.clear();
    query.bind(1, run_id);
    while (query.executeStep()) {
        records.push_back(read_record<Record>(query));
    }
    query.reset();
}

void read_notes(SQLite::Statement& query, std::int64_t run_id, std::vector<Event>& events) {
    query.bind(1, run_id);
    query.bind(2, std::int64_t{std::ssize(events)});
    while (query.executeStep()) {
        events[query.getColumn(0).getInt() - 1].notes = read_record<EventNotes>(query, 1);
    }
    query.reset();
}

}  // namespace

void for_each_run(SQLite::Database& connection, std::int64_t first_id, std::int64_t last_id,
                  const RunVisitor& visit) {
    SQLite::Statement runs(
        connection,
        sql_to_select<RunSummary>({"run_id", "cell_id", "bot", "attempt"},
                                  "run_rows WHERE run_id BETWEEN ? AND ? ORDER BY run_id"));
    SQLite::Statement chases(
        connection, sql_to_select<Chase>({}, "chase_rows WHERE run_id = ? ORDER BY chase"));
    SQLite::Statement events(connection,
                             sql_to_select<Event>({}, "event_rows WHERE run_id = ? ORDER BY seq"));
    SQLite::Statement notes(
        connection,
        sql_to_select<EventNotes>({"seq"}, "note_rows WHERE run_id = ? AND seq BETWEEN 1 AND ?"));
    runs.bind(1, first_id);
    runs.bind(2, last_id);
    PlayedRun run;
    while (runs.executeStep()) {
        const std::int64_t run_id = runs.getColumn(0).getInt64();
        run.bot = runs.getColumn(2).getInt64();
        run.attempt = runs.getColumn(3).getInt();
        run.record.summary = read_record<RunSummary>(runs, 4);
        read_rows_of_run(chases, run_id, run.record.chases);
        read_rows_of_run(events, run_id, run.record.events);
        read_notes(notes, run_id, run.record.events);
        visit(run_id, runs.getColumn(1).getInt64(), run);
    }
}

}  // namespace aislelab
