#pragma once

#include "simcore/results/database.h"
#include "simcore/results/measures.h"
#include "simcore/stats/survival.h"
#include "simcore/tuning/sweep_spec.h"

// What charts and summaries ask of a sweep. Any of it may be asked while the sweep runs.
namespace aislelab {

/// One measure in one cell.
struct CellValue {
    Cell cell;
    /// The bots that have played.
    std::int64_t runs = 0;
    /// The trials behind a rate: nights, chases or catches.
    double trials = 0;
    /// Nothing if no run had anything to add.
    std::optional<Estimate> estimate;
    /// The runs that had something to add.
    std::int64_t units = 0;
};

/// In the sweep's order of cells, leaving out those that no bot has played yet.
std::vector<CellValue> cell_values(const Database& database, std::int64_t sweep_id,
                                   const Measure& measure);

/// The sweeps that were played as steps of an answer, and named after it, and not for their own
/// sake.
std::vector<std::int64_t> sweeps_made_for_answers(const Database& database);

inline constexpr int not_played = -1;

/// For each bot of a cell, up to the last that has played: the attempt on which it escaped, 0 if it
/// never did, or `not_played`.
std::vector<int> winning_attempts(const Database& database, std::int64_t sweep_id,
                                  const Cell& cell);

/// The ids that a cell's runs can have; an empty span until a bot has played in it.
struct CellRuns {
    std::int64_t first_id = 1;
    std::int64_t last_id = 0;
    int tick_rate = 1;
};

CellRuns runs_in(const Database& database, std::int64_t sweep_id, const Cell& cell);

/// When first attempts ended with `outcome`; the others are counted as censored when they ended.
std::vector<TimeCounts> outcome_times(const Database& database, std::int64_t sweep_id,
                                      const Cell& cell, Outcome outcome);

/// When first attempts were first detected; those that never were are censored at their end.
std::vector<TimeCounts> detection_times(const Database& database, std::int64_t sweep_id,
                                        const Cell& cell);

}  // namespace aislelab
