// The cases of `aislelab bench`, under Google Benchmark's filters, repetitions and reports.
#include <iostream>

#include <benchmark/benchmark.h>

#include "simcore/base/text.h"
#include "simcore/sweep/bench.h"

namespace aislelab {
namespace {

/// `timings` has the last timing of each case, which is empty until it has run.
void time_sweep(benchmark::State& state, const BenchCase& bench, std::size_t index,
                std::vector<BenchTiming>& timings) {
    BenchTiming& timing = timings[index];
    while (state.KeepRunning()) {
        timing = time_case(bench);
        state.SetIterationTime(timing.seconds);
    }
    state.counters["nights/s"] = static_cast<double>(timing.nights) / timing.seconds;
    state.counters["ticks/s"] = static_cast<double>(timing.ticks) / timing.seconds;
    state.counters["peak_MB"] = timing.peak_megabytes;
    if (bench.baseline >= 0 && timings[bench.baseline].ticks > 0) {
        state.counters["tick_cost"] = timing.cost_against(timings[bench.baseline]);
    }
}

void time_launch(benchmark::State& state) {
    while (state.KeepRunning()) {
        state.SetIterationTime(time_first_chart(AISLELAB_PROGRAM));
    }
}

void run_benchmarks() {
    const std::vector<BenchCase> cases = bench_cases(bench_sweep({}), 0);
    std::vector<BenchTiming> timings(cases.size());
    const auto once = [](auto* added) {
        added->UseManualTime()->Iterations(1)->Unit(benchmark::kSecond);
    };
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const std::string name = replace_all(replace_all(cases[index].name, ",", ""), " ", "_");
        once(benchmark::RegisterBenchmark(("sweep/" + name).c_str(),
                                          [&, index](benchmark::State& state) {
                                              time_sweep(state, cases[index], index, timings);
                                          }));
    }
    once(benchmark::RegisterBenchmark("launch_to_first_chart", time_launch));
    benchmark::AddCustomContext("signature", core_signature());
    benchmark::RunSpecifiedBenchmarks();
}

}  // namespace
}  // namespace aislelab

int main(int count, char** words) try {
    benchmark::Initialize(&count, words);
    if (benchmark::ReportUnrecognizedArguments(count, words)) {
        return 2;
    }
    aislelab::run_benchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "benchmarks: " << error.what() << '\n';
    return 1;
}
