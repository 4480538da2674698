#pragma once

#include "simcore/formats/table.h"
#include "simcore/night/night.h"

namespace aislelab {

/// Turns a night into a table with one row for each tick and hunter.
class TraceWriter {
public:
    /// Keeps references to both. The night must have been started.
    TraceWriter(const Night& night, TableSink& sink);

    /// Call after each tick.
    void add_tick();
    void end() { sink_->end(); }

private:
    const Night* night_;
    TableSink* sink_;
    std::size_t events_written_ = 0;
};

}  // namespace aislelab
