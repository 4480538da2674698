#include "simcore/results/run_store.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/night/record_fields.h"
#include "simcore/results/row_inserter.h"
#include "simcore/results/schema.h"
#include "simcore/results/totals.h"

namespace aislelab {
namespace {

template <typename Record>
std::vector<std::string> columns_of(std::vector<std::string> keys) {
    const Record blank;
    for_each_stored_field(blank,
                          [&](const char* name, auto /*value*/) { keys.emplace_back(name); });
    return keys;
}

void push_row(RowInserter& inserter, std::initializer_list<std::int64_t> keys, const auto& record) {
    for (const std::int64_t key : keys) {
        inserter.push(key);
    }
    for_each_stored_field(record, [&](const char* /*name*/, auto value) {
        inserter.push(static_cast<std::int64_t>(value));
    });
}

void push_numbered(RowInserter& inserter, std::int64_t run_id, const auto& records) {
    std::int64_t number = 0;
    for (const auto& record : records) {
        push_row(inserter, {run_id, ++number}, record);
    }
}

/// Most events have none, and then take no room for them.
void push_notes(RowInserter& inserter, std::int64_t run_id, const std::vector<Event>& events) {
    for (std::int64_t index = 0; index < std::ssize(events); ++index) {
        if (events[index].notes != EventNotes()) {
            push_row(inserter, {run_id, index + 1}, events[index].notes);
        }
    }
}

template <typename Record>
Record read_record(const SQLite::Statement& row) {
    Record record;
    for_each_stored_field(record, [&]<typename Value>(const char* name, Value& value) {
        value = static_cast<Value>(row.getColumn(name).getInt());
    });
    return record;
}

}  // namespace

struct BlockWriter::Statements {
    RowInserter runs;
    RowInserter chases;
    RowInserter events;
    RowInserter notes;
    SQLite::Statement ledger;
    SQLite::Statement cell;
    Totals totals;

    explicit Statements(SQLite::Database& connection)
        : runs(connection, "run_rows",
               columns_of<RunSummary>({"run_id", "cell_id", "bot", "attempt"})),
          chases(connection, "chase_rows", columns_of<Chase>({"run_id", "chase"})),
          events(connection, "event_rows", columns_of<Event>({"run_id", "seq"})),
          notes(connection, "note_rows", columns_of<EventNotes>({"run_id", "seq"})),
          ledger(connection, "INSERT OR IGNORE INTO blocks VALUES (?, ?)"),
          cell(connection, "INSERT OR IGNORE INTO cells VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
          totals(connection) {}
};

BlockWriter::BlockWriter(const Database& database, std::int64_t sweep_id, const SweepSpec& spec)
    : database_(&database), sweep_id_(sweep_id), spec_(&spec) {
    database.guarded([&] { statements_ = std::make_unique<Statements>(database.connection()); });
}

BlockWriter::~BlockWriter() = default;

void BlockWriter::write(const PlayedBlock& played) {
    const std::int64_t index = played.block.cell;
    const Cell cell = spec_->cell(index);
    // A cell is known by the id of its first run.
    const std::int64_t cell_id = run_id_of(sweep_id_, spec_->run_index(index, 1, 1));
    const std::int64_t last_run_id =
        run_id_of(sweep_id_, spec_->run_index(index, spec_->runs, spec_->retries + 1));
    database_->transaction([&] {
        if (execute(statements_->ledger, {sweep_id_, played.block.number}) == 0) {
            return;
        }
        execute(
            statements_->cell,
            {cell_id, last_run_id, sweep_id_, cell.point, std::int64_t{cell.night}, cell.persona,
             spec_->game.layout(cell.night)->name, std::int64_t{played.tick_rate}});
        write_runs(played, cell_id);
        update_totals(played, cell_id);
    });
}

void BlockWriter::write_runs(const PlayedBlock& played, std::int64_t cell_id) {
    for (const PlayedRun& run : played.runs) {
        const std::int64_t run_id =
            run_id_of(sweep_id_, spec_->run_index(played.block.cell, run.bot, run.attempt));
        push_row(statements_->runs, {run_id, cell_id, run.bot, run.attempt}, run.record.summary);
        if (spec_->events != EventDetail::none) {
            push_numbered(statements_->chases, run_id, run.record.chases);
        }
        if (spec_->events == EventDetail::all) {
            push_numbered(statements_->events, run_id, run.record.events);
            push_notes(statements_->notes, run_id, run.record.events);
        }
    }
    statements_->runs.flush();
    statements_->chases.flush();
    statements_->events.flush();
    statements_->notes.flush();
}

void BlockWriter::update_totals(const PlayedBlock& played, std::int64_t cell_id) {
    for (const Measure& measure : measure_table()) {
        statements_->totals.add(cell_id, measure, played.sums_of(measure), played.tick_rate);
    }
}

StoredRun load_run(const Database& database, std::int64_t run_id) {
    std::optional<StoredRun> run;
    database.for_each_row("SELECT * FROM run_rows JOIN cells USING (cell_id) WHERE run_id = ?",
                          {run_id}, [&](const SQLite::Statement& row) {
                              run = {row.getColumn("sweep_id").getInt64(),
                                     {row.getColumn("point_id").getInt64(),
                                      row.getColumn("night").getInt(), row.getColumn("persona")},
                                     {row.getColumn("bot").getInt64(),
                                      row.getColumn("attempt").getInt(),
                                      {read_record<RunSummary>(row), {}, {}}}};
                          });
    if (!run) {
        throw InputError(fmt::format("{} has no run {}; the runs view lists their ids",
                                     database.path().string(), run_id));
    }
    RunRecord& record = run->played.record;
    database.for_each_row(
        "SELECT * FROM chase_rows WHERE run_id = ? ORDER BY chase", {run_id},
        [&](const SQLite::Statement& row) { record.chases.push_back(read_record<Chase>(row)); });
    database.for_each_row(
        "SELECT * FROM event_rows WHERE run_id = ? ORDER BY seq", {run_id},
        [&](const SQLite::Statement& row) { record.events.push_back(read_record<Event>(row)); });
    database.for_each_row(
        "SELECT * FROM note_rows WHERE run_id = ? AND seq BETWEEN 1 AND ?",
        {run_id, std::int64_t{std::ssize(record.events)}}, [&](const SQLite::Statement& row) {
            record.events[row.getColumn("seq").getInt() - 1].notes = read_record<EventNotes>(row);
        });
    return std::move(*run);
}

}  // namespace aislelab
