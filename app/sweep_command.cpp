#include <iostream>

#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/figures/summary.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/results/queries.h"
#include "simcore/tuning/idle.h"

namespace aislelab {
namespace {

SweepOptions gather_options(const Arguments& arguments) {
    SweepOptions options;
    if (arguments.has("SWEEP")) {
        const Path file = locate_file(arguments.get("SWEEP"), "sweeps");
        if (read_document(file).find("base") != nullptr) {
            throw InputError(file.string() + " is a game file; give it with --game");
        }
        options = read_sweep_file(file);
    }
    options.override_with(sweep_options_from(arguments));
    return options;
}

SweepSpec described_sweep(const Arguments& arguments, const Path& file,
                          const SweepOptions& options) {
    SweepSpec spec;
    if (!arguments.has("--repeat")) {
        spec = resolve_sweep(options);
    } else if (options.describes_a_sweep() || arguments.has("--resume")) {
        throw InputError(
            "--repeat runs a stored sweep as it was, so it takes neither --resume nor options that "
            "change it");
    } else {
        const Database database(file, Database::Access::read);
        spec = load_sweep(database, find_sweep(database, arguments.get("--repeat"))).spec;
    }
    spec.shard = located("--shard " + arguments.get("--shard"),
                         [&] { return parse_shard(arguments.get("--shard", "1/1")); });
    return spec;
}

std::vector<Progress> resume_all(const Path& file, const RunControl& control) {
    std::vector<StoredSweep> unfinished = load_sweeps(Database(file, Database::Access::read));
    if (unfinished.empty()) {
        throw InputError(file.string() + " holds no sweep to resume; start it again");
    }
    std::erase_if(unfinished, [](const StoredSweep& sweep) { return sweep.info.is_complete(); });
    const bool any_can =
        std::ranges::any_of(unfinished, &SweepInfo::can_resume, &StoredSweep::info);
    for (const StoredSweep& sweep : unfinished) {
        if (!any_can) {
            check_same_core(sweep.info, "resume");
        } else if (!sweep.info.can_resume()) {
            std::cerr << "Sweep " << sweep.info.id
                      << " stays unfinished: other bots, of core version "
                      << sweep.info.core_version << ", began it.\n";
        }
    }
    std::erase_if(unfinished, [](const StoredSweep& sweep) { return !sweep.info.can_resume(); });
    std::vector<Progress> results;
    results.reserve(unfinished.size());
    for (const StoredSweep& sweep : unfinished) {
        results.push_back(finish_sweep(Database(file, Database::Access::write), sweep, control,
                                       terminal_progress(sweep.info.name)));
    }
    return results;
}

/// False too for a file that a kill left blank. Opening it to write reports any other fault.
bool can_read(const Path& file) {
    try {
        const Database database(file, Database::Access::read);
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

/// A file with no sweeps is one whose sweep was killed before it stored anything.
void check_can_resume(const Database& database, const SweepSpec& spec) {
    const std::vector<SweepInfo> sweeps = list_sweeps(database);
    if (sweeps.empty() || find_twin(database, spec)) {
        return;
    }
    // Another release describes the same sweep otherwise, so its hash is no guide.
    for (const SweepInfo& sweep : sweeps) {
        if (!sweep.is_complete() && sweep.name == spec.name) {
            check_same_core(sweep, "resume");
        }
    }
    throw InputError(
        database.path().string() +
        " has no sweep with these options; give only --db and --resume to finish what it has");
}

std::vector<Progress> play_sweeps(const Arguments& arguments, const Path& file,
                                  const SweepOptions& options) {
    const RunControl control = interruptible(resolve_threads(options));
    const bool resuming = arguments.has("--resume");
    if (resuming && !options.describes_a_sweep() && !arguments.has("--shard") &&
        !arguments.has("--repeat")) {
        return resume_all(file, control);
    }
    // Everything is checked before the file is opened for writing.
    const SweepSpec spec = described_sweep(arguments, file, options);
    for (const std::string& warning : idle_axis_warnings(spec)) {
        std::cerr << "Warning: " << warning << '\n';
    }
    if (resuming && can_read(file)) {
        check_can_resume(Database(file, Database::Access::read), spec);
    }
    const Database database(file, Database::Access::write);
    // A scheduler retries a shard with the same command, so a shard always carries on.
    return {(resuming || arguments.has("--shard") ? run_unless_stored : run_sweep)(
        database, spec, control, terminal_progress(spec.name))};
}

void warn_of_wide_cells(const Database& database, std::int64_t id) {
    const SweepSpec spec = load_sweep(database, id).spec;
    if (spec.precision == 0) {
        return;
    }
    const auto wide = std::ranges::count_if(
        cell_values(database, id, *find_measure("night")), [&](const CellValue& cell) {
            return cell.estimate->high - cell.estimate->low > 2 * spec.precision;
        });
    if (wide > 0) {
        std::cerr << counted(wide, "cell") << " reached the limit of " << counted(spec.runs, "run")
                  << " before the precision; raise or leave out --runs.\n";
    }
}

ExitStatus run_sweep_command(const Arguments& arguments) {
    const SweepOptions options = gather_options(arguments);
    if (arguments.has("--hash")) {
        if (arguments.has("--resume") || arguments.has("--repeat")) {
            throw InputError("--hash plays nothing, so it takes neither --resume nor --repeat");
        }
        std::cout << spec_hash(resolve_sweep(options)) << '-' << core_version << '\n';
        return ExitStatus::done;
    }
    if (!options.db || options.db->text.empty()) {
        throw InputError("--db FILE is required: the results file to add the sweep to");
    }
    const Path file = options.db->folder / options.db->text;
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const std::vector<Progress> results = play_sweeps(arguments, file, options);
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
    const Database database(file, Database::Access::read);
    write_summary(database, ids, SummaryKind::rates, *output);
    for (const std::int64_t id : ids) {
        warn_of_wide_cells(database, id);
    }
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
             {"--design", "grid|latin|sobol|list",
              "latin and sobol spread points through each --vary KEY=LO:HI; list takes the i-th "
              "value of each --vary as point i (default: grid)"},
             {"--points", "N", "The points of a latin or sobol design (default: 64)"},
             {"--crowds", "1,1,2",
              "For each point, which crowd of bots plays it (default: the same bots at every "
              "point)"},
             {"--precision", "P",
              "Play each cell until its escape rate is known to within P, such as 0.02; --runs is "
              "then the most"},
             {"--name", "TEXT", "What to call the sweep"},
             {"--retries", "K",
              "Further attempts at a night for a bot that fails it, for the funnel (default: 0)"},
             {"--events", "all|chases|none", "How much of each run to store (default: all)"},
             {"--resume", "", "Finish the file's unfinished sweeps", Option::Kind::flag},
             {"--shard", "I/N", "Play only part I of N, from 1; `merge` joins the parts"},
             {"--hash", "",
              "Play nothing, and print a code that changes whenever the results would",
              Option::Kind::flag},
             {"--repeat", "SWEEP_ID", "Run one of the file's sweeps again, as a new sweep"}})),
        {"sweep --db results.db --vary hunter.chase_speed=3.5:5.5:0.25 --runs 500",
         "sweep --db results.db --vary hunter.chase_range+=-2,0,2 --nights 1-3 --personas average",
         "sweep stamina --db results.db", "sweep --db results.db --precision 0.02",
         "sweep --db results.db --design sobol --vary player.stamina=2:8 --runs 50",
         "sweep --db results.db --layout 1-corner-market --retries 3",
         "sweep --db results.db --resume"},
        run_sweep_command};
}

}  // namespace aislelab
