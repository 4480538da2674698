#pragma once

#include "simcore/results/pack_writer.h"
#include "simcore/results/played_block.h"

namespace aislelab {

/// Enough to spread the cost of a flush, for a caller that has any number of runs.
inline constexpr int runs_between_flushes = 200;

/// Stores runs with their chases and events. Call add() and the next flush() in one transaction.
class RunWriter {
public:
    RunWriter(SQLite::Database& connection, EventDetail detail);

    void add(std::int64_t run_id, std::int64_t cell_id, const PlayedRun& run);
    void flush();

private:
    EventDetail detail_;
    RowInserter runs_;
    PackWriter<Chase> chases_;
    PackWriter<Event> events_;
    RowInserter notes_;
};

}  // namespace aislelab
