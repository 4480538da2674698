#pragma once

#include "simcore/results/sweep_catalogue.h"
#include "simcore/sweep/runner.h"

namespace aislelab {

/// Counts bots, each of which plays one night, with any retries.
struct Progress {
    std::int64_t sweep_id = 0;
    std::int64_t done = 0;
    std::int64_t total = 0;
    /// Of those done, the ones played since the sweep was started or resumed.
    std::int64_t played = 0;
    std::int64_t ticks = 0;
    double seconds = 0;
    /// The game's word for a night.
    std::string level = GameWords().level;

    [[nodiscard]] bool complete() const { return done == total; }
    [[nodiscard]] double per_second() const {
        return seconds > 0 ? static_cast<double>(played) / seconds : 0;
    }

    /// "1,200 of 9,000 nights, 2,400 a second, 4 s left".
    [[nodiscard]] std::string text() const;
};

/// Called before the first block and after each one is stored, from one thread at a time.
using ProgressReport = std::function<void(const Progress&)>;

/// Plays and stores every block that the stored sweep still lacks, and sets its status.
Progress finish_sweep(const Database& database, const StoredSweep& sweep, const RunControl& control,
                      const ProgressReport& report = {});

/// Adds a sweep to the file and plays it.
Progress run_sweep(const Database& database, const SweepSpec& spec, const RunControl& control,
                   const ProgressReport& report = {});

/// Runs a sweep unless the file has it already: a finished twin is left alone, and an unfinished
/// one is resumed.
Progress run_unless_stored(const Database& database, const SweepSpec& spec,
                           const RunControl& control, const ProgressReport& report = {});

}  // namespace aislelab
