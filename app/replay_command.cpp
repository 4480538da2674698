#include <iostream>
#include <limits>

#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/trace.h"
#include "simcore/sweep/replay.h"

namespace aislelab {
namespace {

ExitStatus run_replay(const Arguments& arguments) {
    if (arguments.has("--explain") && arguments.has("--format")) {
        throw InputError("--explain prints sentences, so it takes no --format");
    }
    const std::unique_ptr<TableSink> output = output_table(arguments, "csv");
    const std::int64_t run_id = located("RUN_ID", [&] {
        return parse_whole_number(arguments.get("RUN_ID"), 1,
                                  std::numeric_limits<std::int64_t>::max());
    });
    Replay replay(Database(arguments.get("DB"), Database::Access::read), run_id);
    if (arguments.has("--explain")) {
        replay.play();
        std::cout << explain(replay);
    } else {
        TraceWriter trace(replay.night(), *output);
        replay.play([&] { trace.add_tick(); });
        trace.end();
    }
    return ExitStatus::done;
}

}  // namespace

Command replay_command() {
    return {
        "replay",
        "Play a stored run again, and fail if it differs from what was stored",
        with_shared({"DB", "--format"},
                    {{"RUN_ID", "", "From the runs view", Option::Kind::required},
                     {"--explain", "", "Tell the run in sentences, in place of one CSV row a tick",
                      Option::Kind::flag}}),
        {"replay results.db 17 --explain", "replay results.db 17 > trace.csv"},
        run_replay};
}

}  // namespace aislelab
