#pragma once

#include "simcore/formats/tables/table.h"
#include "simcore/sim/simulation.h"

namespace aislelab {

/// Turns a night into a table with one row for each tick, hunter and player.
class TraceWriter {
public:
    /// Keeps references to both. The night must have been started.
    TraceWriter(const Simulation& night, TableSink& sink);

    /// Call after each tick.
    void add_tick();
    void end() { sink_->end(); }

private:
    void add_row(int index, const PlayerSlot& slot, const std::string& events);

    const Simulation* night_;
    TableSink* sink_;
    bool has_pairs_;
    std::size_t events_written_ = 0;
};

}  // namespace aislelab
