#include "simcore/sweep/stored_sweep.h"

#include <chrono>
#include <cmath>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/run_store.h"

namespace aislelab {
namespace {

Progress play_and_store(const Database& database, std::int64_t id, const SweepSpec& spec,
                        const RunControl& control, const ProgressReport& report) {
    const auto started = std::chrono::steady_clock::now();
    const std::vector<std::int64_t> finished = finished_blocks(database, id);
    Progress progress{.sweep_id = id, .total = spec.shard_run_count()};
    for (const std::int64_t number : finished) {
        progress.done += spec.block(number).bots;
    }
    const auto tell = [&] {
        progress.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
        if (report) {
            report(progress);
        }
    };
    tell();
    BlockWriter writer(database, id, spec);
    play_blocks(spec, finished, control, [&](const PlayedBlock& played) {
        writer.write(played);
        progress.done += played.block.bots;
        progress.played += played.block.bots;
        progress.ticks += played.ticks();
        tell();
    });
    return progress;
}

Progress play_with_status(const Database& database, std::int64_t id, const SweepSpec& spec,
                          const RunControl& control, const ProgressReport& report) {
    try {
        const Progress progress = play_and_store(database, id, spec, control, report);
        set_status(database, id,
                   progress.complete() ? SweepStatus::complete : SweepStatus::interrupted);
        return progress;
    } catch (const IoError& error) {
        const std::string message = fmt::format(
            "{}. The finished blocks are kept, and the sweep can be resumed", error.what());
        try {
            set_status(database, id, SweepStatus::interrupted);
        } catch (const IoError&) {
            throw IoError(message);  // On a full disk it stays `running`, which resumes as well.
        }
        throw IoError(message);
    }
}

}  // namespace

std::string Progress::text() const {
    std::string text = fmt::format("{} of {}", grouped_text(done), counted(total, "night"));
    if (played > 0) {
        text += fmt::format(", {} a second", grouped_text(std::llround(per_second())));
        text += complete()
                    ? fmt::format(", in {}", duration_text(seconds))
                    : fmt::format(", {} left",
                                  duration_text(static_cast<double>(total - done) / per_second()));
    }
    return text;
}

Progress finish_sweep(const Database& database, const StoredSweep& sweep, const RunControl& control,
                      const ProgressReport& report) {
    check_same_core(sweep.info, "resume");
    set_status(database, sweep.info.id, SweepStatus::running);
    return play_with_status(database, sweep.info.id, sweep.spec, control, report);
}

Progress run_sweep(const Database& database, const SweepSpec& spec, const RunControl& control,
                   const ProgressReport& report) {
    return play_with_status(database, add_sweep(database, spec), spec, control, report);
}

Progress run_unless_stored(const Database& database, const SweepSpec& spec,
                           const RunControl& control, const ProgressReport& report) {
    const std::optional<SweepInfo> twin = find_twin(database, spec);
    return twin ? finish_sweep(database, {*twin, spec}, control, report)
                : run_sweep(database, spec, control, report);
}

}  // namespace aislelab
