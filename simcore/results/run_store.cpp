#include "simcore/results/run_store.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/results/dangers.h"
#include "simcore/results/packed_check.h"
#include "simcore/results/run_reader.h"
#include "simcore/results/run_writer.h"
#include "simcore/results/schema.h"
#include "simcore/results/totals.h"

namespace aislelab {

struct BlockWriter::Statements {
    RunWriter runs;
    SQLite::Statement ledger;
    SQLite::Statement cell;
    Totals totals;
    DangerWriter dangers;

    Statements(SQLite::Database& connection, EventDetail detail)
        : runs(connection, detail),
          ledger(connection, "INSERT OR IGNORE INTO blocks VALUES (?, ?)"),
          cell(connection, "INSERT OR IGNORE INTO cells VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"),
          totals(connection),
          dangers(connection) {}
};

BlockWriter::BlockWriter(const Database& database, std::int64_t sweep_id, const SweepSpec& spec)
    : database_(&database), sweep_id_(sweep_id), spec_(&spec) {
    database.guarded(
        [&] { statements_ = std::make_unique<Statements>(database.connection(), spec.events); });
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
        execute(statements_->cell,
                {cell_id, last_run_id, sweep_id_, cell.point, std::int64_t{cell.night},
                 cell.persona, spec_->game.layout(cell.night)->name, std::int64_t{played.tick_rate},
                 played.square_size});
        const PlanParts& plan = spec_->game.layout(cell.night)->parts;
        write_runs(played, cell_id, plan);
        statements_->dangers.add_block(cell_id, played, plan);
        update_totals(played, cell_id);
    });
}

void BlockWriter::write_runs(const PlayedBlock& played, std::int64_t cell_id,
                             const PlanParts& plan) {
    for (const PlayedRun& run : played.runs) {
        const std::int64_t run_id =
            run_id_of(sweep_id_, spec_->run_index(played.block.cell, run.bot, run.attempt));
        statements_->runs.add(run_id, cell_id, run);
        if (!plan.areas.empty() && spec_->events != EventDetail::none) {
            statements_->dangers.add_chase_areas(run_id, run.record, plan, played.square_size);
        }
    }
    statements_->runs.flush();
}

void BlockWriter::update_totals(const PlayedBlock& played, std::int64_t cell_id) {
    std::vector<RatioSums> sums;
    sums.reserve(measure_table().size());
    for (const Measure& measure : measure_table()) {
        sums.push_back(played.sums_of(measure));
    }
    statements_->totals.add(cell_id, sums, played.tick_rate);
}

void for_each_run(const Database& database, std::int64_t sweep_id,
                  const std::function<void(std::int64_t run_id, const PlayedRun&)>& visit) {
    database.guarded([&] {
        for_each_run(database.connection(), run_id_of(sweep_id, 0),
                     run_id_of(sweep_id, limits::runs - 1),
                     [&](std::int64_t run_id, std::int64_t /*cell_id*/, const PlayedRun& run) {
                         visit(run_id, run);
                     });
    });
}

std::vector<RatioSums> cell_sums(const Database& database, std::int64_t sweep_id,
                                 const SweepSpec& spec, const Measure& measure) {
    std::vector<RatioSums> sums(spec.cell_count());
    database.guarded([&] {
        Totals totals(database.connection());
        for (std::int64_t cell = 0; cell < std::ssize(sums); ++cell) {
            sums[cell] = totals.read(run_id_of(sweep_id, spec.run_index(cell, 1, 1)), measure);
        }
    });
    return sums;
}

StoredRun load_run(const Database& database, std::int64_t run_id) {
    check_packed_run(database, run_id);
    std::optional<StoredRun> run;
    database.guarded([&] {
        for_each_run(
            database.connection(), run_id, run_id,
            [&](std::int64_t /*run_id*/, std::int64_t cell_id, const PlayedRun& played) {
                database.for_each_row(
                    "SELECT sweep_id, point_id, night, persona FROM cells WHERE cell_id = ?",
                    {cell_id}, [&](const SQLite::Statement& row) {
                        run = {row.getColumn(0).getInt64(),
                               {row.getColumn(1).getInt64(), row.getColumn(2).getInt(),
                                row.getColumn(3)},
                               played};
                    });
            });
    });
    if (!run) {
        throw InputError(fmt::format("{} has no run {}; the runs view lists their ids",
                                     database.path().string(), run_id));
    }
    return std::move(*run);
}

std::vector<EventNames> load_event_names(const Database& database, std::int64_t run_id) {
    std::vector<EventNames> names;
    database.for_each_row(
        "SELECT hunter_name, coalesce(subject, bark) FROM detections WHERE run_id = ? ORDER BY seq",
        {run_id}, [&](const SQLite::Statement& row) {
            names.push_back({row.getColumn(0), row.getColumn(1)});
        });
    return names;
}

}  // namespace aislelab
