#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/sweep/bench.h"

namespace aislelab {
namespace {

ExitStatus run_bench_command(const Arguments& arguments) {
    SweepOptions options;
    options.runs = Given{"200", {}};
    options.override_with(sweep_options_from(arguments));
    const SweepSpec spec = resolve_sweep(options);
    const RunControl control = interruptible(resolve_threads(options));
    run_bench(spec, control, *output_table(arguments));
    return control.stopped() ? ExitStatus::interrupted : ExitStatus::done;
}

}  // namespace

Command bench_command() {
    return {"bench",
            "Measure nights and ticks a second, and print the simulation's signature",
            with_simulation_options(with_shared({"--format"})),
            {"bench", "bench --runs 1000 --threads 1 --format json"},
            run_bench_command};
}

}  // namespace aislelab
