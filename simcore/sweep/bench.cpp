#include "simcore/sweep/bench.h"

#include <chrono>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "simcore/base/hash.h"
#include "simcore/formats/sweep_options.h"
#include "simcore/night/record_fields.h"
#include "simcore/sweep/stored_sweep.h"

namespace aislelab {
namespace {

std::int64_t ticks_unstored(const SweepSpec& spec, const RunControl& control) {
    std::int64_t ticks = 0;
    play_blocks(spec, {}, control, [&](const PlayedBlock& played) { ticks += played.ticks(); });
    return ticks;
}

std::int64_t ticks_stored(const SweepSpec& spec, const RunControl& control) {
    // Never committed, so it is removed again.
    const AtomicFile scratch(std::filesystem::temp_directory_path() / "aislelab-bench.db");
    return run_sweep(Database(scratch.temporary(), Database::Access::write), spec, control).ticks;
}

}  // namespace

std::string signature_of(const SweepSpec& spec, int threads) {
    Hash hash;
    const auto add = [&](const auto& record) {
        for_each_field(record, [&](const char* /*name*/, auto value) {
            hash.add(static_cast<std::int64_t>(value));
        });
    };
    play_blocks(spec, {}, {.threads = threads}, [&](const PlayedBlock& played) {
        for (const PlayedRun& run : played.runs) {
            add(run.record.summary);
            std::ranges::for_each(run.record.chases, add);
            std::ranges::for_each(run.record.events, add);
        }
    });
    return fmt::format("{:016x}", hash.value());
}

std::string core_signature() {
    SweepOptions options;
    options.personas = Given{"all", {}};
    options.runs = Given{"8", {}};
    return signature_of(resolve_sweep(options));
}

void run_bench(const SweepSpec& spec, const RunControl& control, TableSink& sink) {
    const std::string signature = core_signature();
    sink.begin({"stored", "threads", "nights", "seconds", "nights/s", "ticks/s", "signature"});
    for (const int threads : std::set{1, control.threads > 0 ? control.threads : core_count()}) {
        for (const bool stored : {true, false}) {
            const auto started = std::chrono::steady_clock::now();
            const std::int64_t ticks =
                (stored ? ticks_stored : ticks_unstored)(spec, {threads, control.stop});
            const double seconds =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
            const auto per_second = [&](std::int64_t count) {
                return std::int64_t{std::llround(static_cast<double>(count) / seconds)};
            };
            if (!control.stopped()) {
                sink.add({stored ? "all events" : "nothing", std::int64_t{threads},
                          spec.run_count(), seconds, per_second(spec.run_count()),
                          per_second(ticks), signature});
            }
        }
    }
    sink.end();
}

}  // namespace aislelab
