#include <iostream>

#include "app/shared_options.h"
#include "simcore/analysis/summary.h"

namespace aislelab {
namespace {

ExitStatus run_summary(const Arguments& arguments) {
    const SummaryKind kind = parse_summary_kind(arguments.get("--table", "rates"));
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const Database database(arguments.get("DB"), Database::Access::read);
    const std::int64_t only =
        arguments.has("--sweep") ? find_sweep(database, arguments.get("--sweep")) : 0;
    std::vector<std::int64_t> ids;
    for (const SweepInfo& sweep : list_sweeps(database)) {
        if (only == 0 || only == sweep.id) {
            ids.push_back(sweep.id);
            if (!sweep.is_complete()) {
                std::cerr << "Sweep " << sweep.id << " is " << sweep.status
                          << ": these are its figures so far.\n";
            }
        }
    }
    write_summary(database, ids, kind, *output);
    return ExitStatus::done;
}

}  // namespace

Command summary_command() {
    return {
        "summary",
        "Print the escape rates, per night (rate) and per chase (chase_rate), with 95% limits",
        with_shared({"DB", "--format"},
                    {{"--sweep", "ID|NAME", "Only this sweep (default: all)"},
                     {"--table", "TABLE", "rates (the default), measures, funnel or audience"}}),
        {"summary results.db", "summary results.db --sweep 2 --table measures --format csv"},
        run_summary};
}

}  // namespace aislelab
