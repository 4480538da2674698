#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/sweep/bench.h"

namespace aislelab {
namespace {

ExitStatus run_bench_command(const Arguments& arguments) {
    const SweepOptions options = sweep_options_from(arguments);
    const SweepSpec spec = bench_sweep(options);
    const RunControl control = interruptible(resolve_threads(options));
    run_bench(spec, control, std::filesystem::read_symlink("/proc/self/exe"),
              *output_table(arguments));
    return control.stopped() ? ExitStatus::interrupted : ExitStatus::done;
}

}  // namespace

Command bench_command() {
    return {"bench",
            "Measure speed and how it scales, and print the simulation's signature",
            with_simulation_options(with_shared({"--format"})),
            {"bench", "bench --runs 1000 --threads 1 --format json"},
            run_bench_command};
}

}  // namespace aislelab
