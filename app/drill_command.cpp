#include "app/shared_options.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/drill_file.h"
#include "simcore/formats/tables/trace.h"

namespace aislelab {
namespace {

ExitStatus run_drill(const Arguments& arguments) {
    const std::unique_ptr<TableSink> output = output_table(arguments, "csv");
    const Path file = locate_file(arguments.get("FILE"), "drills");
    DrillRun run(
        read_drill(read_document(file), file.parent_path(), sweep_options_from(arguments)));
    TraceWriter trace(run.night(), *output);
    while (run.tick()) {
        trace.add_tick();
    }
    trace.end();
    return ExitStatus::done;
}

}  // namespace

Command drill_command() {
    return {"drill",
            "Play a scripted encounter, and print one CSV row a tick",
            with_shared({"--game", "--set", "--seed", "--format"},
                        {{"FILE", "", "A drill file, or the name of a shipped one",
                          Option::Kind::required}}),
            {"drill chase-range", "drill lunge --set gaze.lunge_after=1.5 --format table",
             "drill my-drill.toml > trace.csv"},
            run_drill};
}

}  // namespace aislelab
