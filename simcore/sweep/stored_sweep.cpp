#include "simcore/sweep/stored_sweep.h"

#include <chrono>
#include <cmath>
#include <mutex>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/run_store.h"
#include "simcore/stats/stopping.h"

namespace aislelab {
namespace {

/// Which cells of a sweep with a precision have met it. Blocks arrive in order, so what is kept
/// never depends on which were already being played when a cell met it.
class PrecisionWatch {
public:
    PrecisionWatch(const Database& database, std::int64_t id, const SweepSpec& spec)
        : spec_(&spec) {
        if (spec.precision > 0) {
            escapes_ = cell_sums(database, id, spec, *find_measure("night"));
        }
        for (std::int64_t cell = 0; cell < std::ssize(escapes_); ++cell) {
            spared_ += spared_in(cell);
        }
    }

    [[nodiscard]] bool wants(std::int64_t block_number) const {
        const std::scoped_lock lock(mutex_);
        return escapes_.empty() || spared_in(block_number % spec_->cell_count()) == 0;
    }

    void add(const PlayedBlock& played) {
        const std::scoped_lock lock(mutex_);
        if (!escapes_.empty()) {
            escapes_[played.block.cell] += played.sums_of(*find_measure("night"));
            spared_ += spared_in(played.block.cell);
        }
    }

    /// The bots that need not play.
    [[nodiscard]] std::int64_t spared() const { return spared_; }

private:
    [[nodiscard]] std::int64_t spared_in(std::int64_t cell) const {
        const RatioSums& sums = escapes_[cell];
        return is_precise(sums.y, sums.x, spec_->precision) ? spec_->runs - std::llround(sums.x)
                                                            : 0;
    }

    const SweepSpec* spec_;
    std::vector<RatioSums> escapes_;
    std::int64_t spared_ = 0;
    mutable std::mutex mutex_;
};

Progress play_and_store(const Database& database, std::int64_t id, const SweepSpec& spec,
                        const RunControl& control, const ProgressReport& report) {
    const auto started = std::chrono::steady_clock::now();
    const std::vector<std::int64_t> finished = finished_blocks(database, id);
    const std::int64_t most = spec.shard_run_count();
    PrecisionWatch watch(database, id, spec);
    Progress progress{
        .sweep_id = id, .total = most - watch.spared(), .level = spec.game.words.level};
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
    RunControl watched = control;
    watched.wanted = [&](std::int64_t number) { return watch.wants(number); };
    play_blocks(spec, finished, watched, [&](const PlayedBlock& played) {
        if (!watch.wants(played.block.number)) {
            return;
        }
        writer.write(played);
        watch.add(played);
        progress.total = most - watch.spared();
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
            database.mark_as_playing(id, false);  // On a full disk, this alone shows it.
        }
        throw IoError(message);
    }
}

}  // namespace

std::string Progress::text() const {
    std::string text = fmt::format("{} of {}", grouped_text(done), counted(total, level));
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
