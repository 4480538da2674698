#include <iostream>

#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/base/error.h"
#include "simcore/figures/study.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

ExitStatus run_study(const Arguments& arguments) {
    const SweepOptions options = sweep_options_from(arguments);
    const std::vector<SweepSpec> sweeps = study_sweeps(options);
    const RunControl control = interruptible(resolve_threads(options));
    const Path folder = arguments.get("--out", "out");
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw IoError("cannot create " + folder.string() + ": " + error.message());
    }

    const Database database(folder / "results.db", Database::Access::write);
    std::vector<std::int64_t> ids;
    for (const SweepSpec& spec : sweeps) {
        const Progress progress =
            run_unless_stored(database, spec, control, terminal_progress(spec.name));
        if (!progress.complete()) {
            std::cerr << "\nInterrupted. The same command carries on from here.\n";
            return ExitStatus::interrupted;
        }
        ids.push_back(progress.sweep_id);
    }
    std::cout << database.path().string() << '\n';
    for (const StudyChart& chart : study_charts(sweeps.front().game)) {
        const Path file = folder / (chart.file_stem + ".png");
        save_figure_headless(
            build_figure(database, load_sweep(database, ids[chart.sweep]), chart.request), file);
        std::cout << file.string() << '\n';
    }
    return ExitStatus::done;
}

}  // namespace

Command study_command() {
    return {"study",
            "Run the default sweeps, and write their database and charts to a folder",
            with_simulation_options({{"--out", "FOLDER", "Where to write (default: out)"}}),
            {"study", "study --game my-tuning.toml --runs 500 --out friday"},
            run_study};
}

}  // namespace aislelab
