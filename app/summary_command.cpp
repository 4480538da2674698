#include <iostream>

#include "app/shared_options.h"
#include "simcore/figures/summary.h"

namespace aislelab {
namespace {

ExitStatus run_summary(const Arguments& arguments) {
    const SummaryKind kind = parse_summary_kind(arguments.get("--table", "rates"));
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const Database database(arguments.get("DB"), Database::Access::read);
    std::vector<std::int64_t> ids;
    for (const StoredSweep& sweep : chosen_sweeps(database, arguments)) {
        const SweepInfo& info = sweep.info;
        ids.push_back(info.id);
        if (!info.is_whole()) {
            std::cerr << "Sweep " << info.id << " is "
                      << (info.is_complete() ? "shard " + info.shard.text() : info.status)
                      << ": these are its figures so far.\n";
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
                    {{"--sweep", "ID|NAME", "Only this sweep; repeatable (default: all)",
                      Option::Kind::repeated},
                     {"--table", "TABLE", "rates (the default), measures, funnel or audience"}}),
        {"summary results.db", "summary results.db --sweep 2 --table measures --format csv"},
        run_summary};
}

}  // namespace aislelab
