#include "app/shared_options.h"
#include "simcore/figures/summary.h"
#include "simcore/results/sweep_copy.h"

namespace aislelab {
namespace {

ExitStatus run_merge(const Arguments& arguments) {
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const std::vector<std::string> inputs = arguments.all("IN");
    const std::int64_t id = merge_shards(arguments.get("OUT"), {inputs.begin(), inputs.end()});
    write_summary(Database(arguments.get("OUT"), Database::Access::read), {id}, SummaryKind::rates,
                  *output);
    return ExitStatus::done;
}

}  // namespace

Command merge_command() {
    return {"merge",
            "Join the shards of a sweep into the sweep that one machine would have run",
            with_shared(
                {"--format"},
                {{"OUT", "", "The results file; created if need be, and otherwise added to",
                  Option::Kind::required},
                 {"IN", "...", "The shards' files, from sweep --shard I/N", Option::Kind::rest}}),
            {"merge results.db shard-1.db shard-2.db shard-3.db"},
            run_merge};
}

}  // namespace aislelab
