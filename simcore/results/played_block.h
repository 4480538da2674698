#pragma once

#include "simcore/night/record.h"
#include "simcore/tuning/sweep_spec.h"

namespace aislelab {

struct PlayedRun {
    std::int64_t bot = 0;
    int attempt = 1;
    RunRecord record;
};

/// A finished block, on its way from a worker to the writer.
struct PlayedBlock {
    Block block;
    int tick_rate = 0;
    /// In order of bot and attempt.
    std::vector<PlayedRun> runs;

    [[nodiscard]] std::int64_t ticks() const {
        std::int64_t total = 0;
        for (const PlayedRun& run : runs) {
            total += run.record.summary.ticks;
        }
        return total;
    }
};

}  // namespace aislelab
