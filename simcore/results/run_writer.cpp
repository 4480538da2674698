#include "simcore/results/run_writer.h"

namespace aislelab {

RunWriter::RunWriter(SQLite::Database& connection, EventDetail detail)
    : detail_(detail),
      runs_(connection, "run_rows",
            columns_of<RunSummary>({"run_id", "cell_id", "bot", "attempt", "first_chase",
                                    "stored_chases", "first_event", "stored_events"})),
      chases_(connection),
      events_(connection),
      notes_(connection, "note_rows", columns_of<EventNotes>({"run_id", "seq"})) {}

void RunWriter::add(std::int64_t run_id, std::int64_t cell_id, const PlayedRun& run) {
    const RunRecord& record = run.record;
    const PackedSpan chases =
        detail_ != EventDetail::none ? chases_.add(run_id, record.chases) : PackedSpan();
    const PackedSpan events =
        detail_ == EventDetail::all ? events_.add(run_id, record.events) : PackedSpan();
    // Most events have no notes, and then take no room for them.
    for (std::int64_t index = 0; index < events.count; ++index) {
        if (const EventNotes& notes = record.events[index].notes; notes != EventNotes()) {
            push_row(notes_, {run_id, index + 1}, notes);
        }
    }
    push_row(runs_,
             {run_id, cell_id, run.bot, run.attempt, chases.first, chases.count, events.first,
              events.count},
             record.summary);
}

void RunWriter::flush() {
    runs_.flush();
    chases_.flush();
    events_.flush();
    notes_.flush();
}

}  // namespace aislelab
