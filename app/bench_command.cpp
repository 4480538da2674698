#include <iostream>

#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/sweep/bench.h"
#include "simcore/system/system.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

ExitStatus run_bench_command(const Arguments& arguments) {
    const SweepOptions options = sweep_options_from(arguments);
    const SweepSpec spec = bench_sweep(options);
    const std::string typed = arguments.get("--rounds", "1");
    const std::int64_t rounds = whole_option(Given{typed, "--rounds " + typed}, 1, 1, 100);
    const RunControl control = interruptible(resolve_threads(options));
    run_bench(
        spec, control, rounds, can_draw() ? os::program_path() : Path(),
        [](const std::string& text) { std::cerr << text << '\n'; }, *output_table(arguments));
    if (control.stopped()) {
        std::cerr << "\nInterrupted.\n";
        return ExitStatus::interrupted;
    }
    return ExitStatus::done;
}

}  // namespace

Command bench_command() {
    std::vector<Option> options = with_simulation_options(
        with_shared({"--format"}, {{"--rounds", "N",
                                    "Play every case N times, in turn, and report the medians "
                                    "(default: 1, which takes about a minute)"}}));
    std::ranges::find(options, "--runs", &Option::name)->help += " (default: 500)";
    std::ranges::find(options, "--personas", &Option::name)->help =
        "The personas, or 'all' or 'audience' (default: AISLE 7's six that are not probes, or "
        "another game's own choice)";
    return {"bench",
            "Measure speed and how it scales, and print the simulation's signature",
            std::move(options),
            {"bench", "bench --rounds 5", "bench --runs 1000 --threads 1 --format json"},
            run_bench_command};
}

}  // namespace aislelab
