#pragma once

#include "simcore/results/measures.h"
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
    /// In metres.
    double square_size = 1;

    /// Only bots that failed try again, so counting retries would bias every rate.
    [[nodiscard]] RatioSums sums_of(const Measure& measure) const {
        RatioSums sums;
        for (const PlayedRun& run : runs) {
            if (run.attempt == 1) {
                const Tally tally = measure.tally(run.record);
                sums.add(static_cast<double>(tally.y), static_cast<double>(tally.x));
            }
        }
        return sums;
    }

    [[nodiscard]] std::int64_t ticks() const {
        std::int64_t total = 0;
        for (const PlayedRun& run : runs) {
            total += run.record.summary.ticks;
        }
        return total;
    }
};

}  // namespace aislelab
