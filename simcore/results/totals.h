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

    /// The same for every measure, in the order of measure_table().
    std::vector<RatioSums> read(std::int64_t cell_id);

    /// Adds to the sums of every measure, given in that order, and renews the estimates.
    void add(std::int64_t cell_id, std::span<const RatioSums> more, int tick_rate);

private:
    SQLite::Statement read_one_;
    SQLite::Statement read_all_;
    SQLite::Statement write_;
};

}  // namespace aislelab
