#include <iostream>

#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/analysis/summary.h"
#include "simcore/base/error.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/sweep_file.h"

namespace aislelab {
namespace {

SweepOptions gather_options(const Arguments& arguments) {
    SweepOptions options;
    if (arguments.has("SWEEP")) {
        options = read_sweep_file(locate_file(arguments.get("SWEEP"), "sweeps"));
    }
    options.override_with(sweep_options_from(arguments));
    if (!options.db || options.db->text.empty()) {
        throw InputError("--db FILE is required: the results file to add the sweep to");
    }
    return options;
}

/// The unfinished sweeps; or with options that describe a sweep, the newest stored one like that.
std::vector<StoredSweep> sweeps_to_resume(const Path& file, const SweepOptions& options) {
    const Database database(file, Database::Access::read);
    const std::string wanted = options.describes_a_sweep() ? spec_hash(resolve_sweep(options)) : "";
    std::vector<StoredSweep> sweeps;
    for (const SweepInfo& info : list_sweeps(database)) {
        if (wanted.empty() ? !info.is_complete() : info.spec_hash == wanted) {
            check_same_core(info, "resume");
            if (!wanted.empty()) {
                sweeps.clear();
            }
            sweeps.push_back(load_sweep(database, info.id));
        }
    }
    if (sweeps.empty() && !wanted.empty()) {
        throw InputError(
            file.string() +
            " has no sweep with these options; give only --db and --resume to finish what it has");
    }
    return sweeps;
}

SweepSpec sweep_to_start(const Arguments& arguments, const Path& file,
                         const SweepOptions& options) {
    if (!arguments.has("--repeat")) {
        return resolve_sweep(options);
    }
    if (options.describes_a_sweep()) {
        throw InputError(
            "--repeat runs a stored sweep as it was, so it takes no options that change it");
    }
    const Database database(file, Database::Access::read);
    return load_sweep(database, find_sweep(database, arguments.get("--repeat"))).spec;
}

ExitStatus run_sweep_command(const Arguments& arguments) {
    const SweepOptions options = gather_options(arguments);
    const Path file = options.db->folder / options.db->text;
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const RunControl control = interruptible(resolve_threads(options));
    if (arguments.has("--resume") && arguments.has("--repeat")) {
        throw InputError("give either --resume or --repeat");
    }

    // Everything is checked before the file is opened for writing.
    std::vector<Progress> results;
    if (arguments.has("--resume")) {
        for (const StoredSweep& sweep : sweeps_to_resume(file, options)) {
            results.push_back(finish_sweep(Database(file, Database::Access::write), sweep, control,
                                           terminal_progress(sweep.info.name)));
        }
    } else {
        const SweepSpec spec = sweep_to_start(arguments, file, options);
        results.push_back(run_sweep(Database(file, Database::Access::write), spec, control,
                                    terminal_progress(spec.name)));
    }

    if (!std::ranges::all_of(results, &Progress::complete)) {
        std::cerr << "\nInterrupted. The finished blocks are kept; finish with: aislelab sweep "
                     "--resume --db "
                  << file << '\n';
        return ExitStatus::interrupted;
    }
    if (results.empty()) {
        std::cerr << "Every sweep in " << file.string() << " is complete.\n";
        return ExitStatus::done;
    }
    std::vector<std::int64_t> ids;
    std::ranges::transform(results, std::back_inserter(ids), &Progress::sweep_id);
    write_summary(Database(file, Database::Access::read), ids, SummaryKind::rates, *output);
    return ExitStatus::done;
}

}  // namespace

Command sweep_command() {
    return {
        "sweep",
        "Send bots through the nights at each value of a parameter, and store every run",
        with_simulation_options(with_shared(
            {"--format"},
            {{"SWEEP", "", "A sweep file, or the name of a shipped one; options override it"},
             {"--db", "FILE", "The results file; created if need be, and otherwise added to"},
             {"--vary", "KEY=LO:HI:STEP", "Or KEY=a,b,c, with += or *= too. Several make a grid",
              Option::Kind::repeated},
             {"--name", "TEXT", "What to call the sweep"},
             {"--retries", "K",
              "Further attempts at a night for a bot that fails it, for the funnel (default: 0)"},
             {"--events", "all|chases|none", "How much of each run to store (default: all)"},
             {"--resume", "", "Finish the file's unfinished sweeps", Option::Kind::flag},
             {"--repeat", "SWEEP_ID", "Run one of the file's sweeps again, as a new sweep"}})),
        {"sweep --db results.db --vary hunter.chase_speed=3.5:5.5:0.25 --runs 500",
         "sweep --db results.db --vary hunter.chase_range+=-2,0,2 --nights 1-3 --personas average",
         "sweep stamina --db results.db",
         "sweep --db results.db --layout 1-corner-market --retries 3",
         "sweep --db results.db --resume"},
        run_sweep_command};
}

}  // namespace aislelab
