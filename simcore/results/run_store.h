#pragma once

#include <memory>
#include <optional>

#include "simcore/results/database.h"
#include "simcore/results/played_block.h"

namespace aislelab {

/// Stores the blocks of one sweep.
class BlockWriter {
public:
    /// Keeps references to the database and the spec.
    BlockWriter(const Database& database, std::int64_t sweep_id, const SweepSpec& spec);
    ~BlockWriter();

    /// The block's runs, chases, events, totals and ledger entry commit together. A block that the
    /// ledger already has is left alone.
    void write(const PlayedBlock& played);

private:
    struct Statements;

    void write_runs(const PlayedBlock& played, std::int64_t cell_id, const PlanParts& plan);
    void update_totals(const PlayedBlock& played, std::int64_t cell_id);

    const Database* database_;
    std::int64_t sweep_id_;
    const SweepSpec* spec_;
    std::unique_ptr<Statements> statements_;
};

/// Visits a sweep's runs in order of id, each with such chases and events as were stored.
void for_each_run(const Database& database, std::int64_t sweep_id,
                  const std::function<void(std::int64_t run_id, const PlayedRun&)>& visit);

/// The running sums of a measure in each of the sweep's cells; zeros where no bot has played.
std::vector<RatioSums> cell_sums(const Database& database, std::int64_t sweep_id,
                                 const SweepSpec& spec, const Measure& measure);

struct StoredRun {
    std::int64_t sweep_id = 0;
    Cell cell;
    /// With such chases and events as the sweep stored.
    PlayedRun played;
};

/// Throws InputError if there is no such run.
StoredRun load_run(const Database& database, std::int64_t run_id);

/// The names that an event refers to by number, as they were when it was stored.
struct EventNames {
    std::string hunter;
    /// Or the line of a bark.
    std::string subject;
};

/// One for each of the run's stored events.
std::vector<EventNames> load_event_names(const Database& database, std::int64_t run_id);

}  // namespace aislelab
