#include "simcore/replay/pinned_run.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/formats/tables/trace.h"
#include "simcore/replay/pin_format.h"
#include "simcore/replay/stored_events.h"
#include "simcore/results/pins.h"

namespace aislelab {

void pin_run(const Database& database, std::int64_t run_id) {
    Replay replay(database, run_id);
    PinnedRun pin;
    PageSink sink(pin.trace);
    TraceWriter trace(replay.night(), sink);
    pin.recording = record_replay(replay, [&] { trace.add_tick(); });
    pin.explanation = explain(replay);
    store_pin(database, run_id, pin_bytes(pin));
}

std::optional<PinnedRun> load_pinned_run(const Database& database, std::int64_t run_id) {
    const std::optional<std::string> bytes = load_pin(database, run_id);
    if (!bytes) {
        return std::nullopt;
    }
    return located(fmt::format("{}: the pin of run {}", database.path().string(), run_id),
                   [&] { return parse_pin(*bytes); });
}

Recording record_run(const Database& database, std::int64_t run_id) {
    if (std::optional<PinnedRun> pin = load_pinned_run(database, run_id)) {
        return std::move(pin->recording);
    }
    if (!can_play_again(database, run_id)) {
        return record_stored_events(database, run_id);
    }
    Replay replay(database, run_id);
    return record_replay(replay);
}

}  // namespace aislelab
