#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include "simcore/results/measures.h"

namespace aislelab {

/// The running sums of each measure in each cell. Charts read the estimates stored beside them, and
/// so never have to go through the runs.
class Totals {
public:
    explicit Totals(SQLite::Database& connection);

    /// Zeros for a cell that has none yet.
    RatioSums read(std::int64_t cell_id, const Measure& measure);

    /// Adds to the sums, and renews the estimate.
    void add(std::int64_t cell_id, const Measure& measure, const RatioSums& more, int tick_rate);

private:
    SQLite::Statement read_;
    SQLite::Statement write_;
};

}  // namespace aislelab
