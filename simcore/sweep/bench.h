#pragma once

#include "simcore/formats/game/sweep_options.h"
#include "simcore/formats/tables/table.h"
#include "simcore/sweep/signature.h"

// What `aislelab bench` and the Google Benchmark suite both measure.
namespace aislelab {

struct BenchCase {
    std::string name;
    SweepSpec spec;
    int threads = 1;
    /// In a temporary file.
    bool stored = true;
    Method method = Method::quick;
    /// The index of an earlier case to compare it with; -1 for none.
    int baseline = -1;
};

struct BenchTiming {
    std::int64_t nights = 0;
    std::int64_t ticks = 0;
    /// Set-up, the plans' tables and closing the file are inside it.
    double seconds = 0;
    /// The most that the process has held so far.
    double peak_megabytes = 0;

    /// How many times as long a tick took.
    [[nodiscard]] double cost_against(const BenchTiming& baseline) const {
        return seconds * static_cast<double>(baseline.ticks) /
               (baseline.seconds * static_cast<double>(ticks));
    }
};

/// The sweep that the options describe. By default, the shipped game's six playing personas.
SweepSpec bench_sweep(SweepOptions options);

/// The sweep stored and not, on one thread and on `threads` (0 for all cores), ten times as long,
/// on the plain path, and on two synthetic stores of which one has ten times the area.
std::vector<BenchCase> bench_cases(const SweepSpec& spec, int threads);

BenchTiming time_case(const BenchCase& bench, const std::atomic<bool>* stop = nullptr);

/// Seconds for `program`, which is aislelab, to start and store the first block of every cell of
/// its default sweep, and then to start again and draw the chart. Throws IoError if it fails.
double time_first_chart(const Path& program);

/// The middle one by time, or the slower of two, with the peak of the first: later peaks include
/// the largest case. There must be at least one.
BenchTiming median_timing(std::vector<BenchTiming> rounds);

/// A row for each case, and one for the first chart if `program` is not empty. Each round plays
/// every case in turn, so that a spell of load falls on all alike, and a row is the median of its
/// rounds. `starting` is told of each case. If stopped, it writes the cases that it has finished.
void run_bench(const SweepSpec& spec, const RunControl& control, std::int64_t rounds,
               const Path& program, const std::function<void(const std::string&)>& starting,
               TableSink& sink);

}  // namespace aislelab
