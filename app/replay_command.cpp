#include <iostream>
#include <limits>

#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/tables/trace.h"
#include "simcore/replay/pinned_run.h"
#include "simcore/replay/stored_events.h"
#include "simcore/report/replay_svg.h"
#include "simcore/results/pins.h"

namespace aislelab {
namespace {

void change_pin(const Arguments& arguments, std::int64_t run_id) {
    if (arguments.has("--explain") || arguments.has("--format") || arguments.has("--out") ||
        (arguments.has("--pin") && arguments.has("--unpin"))) {
        throw InputError("--pin and --unpin print nothing, and take no other option");
    }
    const Database database(arguments.get("DB"), Database::Access::amend);
    load_run(database, run_id);  // Refuses a run that the file lacks.
    (arguments.has("--pin") ? pin_run : remove_pin)(database, run_id);
}

/// A run is played again, as a check, wherever it can be. Its pin stands in under other rules.
std::optional<PinnedRun> pin_to_show(const Database& database, std::int64_t run_id) {
    return can_play_again(database, run_id) ? std::nullopt : load_pinned_run(database, run_id);
}

void print_pin(const PinnedRun& pin, bool explained, TableSink& output) {
    if (explained) {
        std::cout << pin.explanation;
        return;
    }
    output.begin(pin.trace.columns);
    for (const std::vector<Field>& row : pin.trace.rows) {
        output.add(row);
    }
    output.end();
}

void write_film(const Arguments& arguments, const Database& database, std::int64_t run_id) {
    const Path file = arguments.get("--out");
    if (extension_of(file) != "svg" || arguments.has("--explain") || arguments.has("--format")) {
        throw InputError("--out takes the name of an .svg file, and no --explain or --format");
    }
    if (const std::optional<PinnedRun> pin = pin_to_show(database, run_id)) {
        write_file(file, replay_svg_file(pin->recording));
        return;
    }
    Replay replay(database, run_id);
    write_file(file, replay_svg_file(record_replay(replay)));
}

ExitStatus run_replay(const Arguments& arguments) {
    if (arguments.has("--explain") && arguments.has("--format")) {
        throw InputError("--explain prints sentences, so it takes no --format");
    }
    const std::unique_ptr<TableSink> output = output_table(arguments, "csv");
    const std::int64_t run_id = located("RUN_ID", [&] {
        return parse_whole_number(arguments.get("RUN_ID"), 1,
                                  std::numeric_limits<std::int64_t>::max());
    });
    if (arguments.has("--pin") || arguments.has("--unpin")) {
        change_pin(arguments, run_id);
        return ExitStatus::done;
    }
    const Database database(arguments.get("DB"), Database::Access::read);
    if (arguments.has("--out")) {
        write_film(arguments, database, run_id);
        return ExitStatus::done;
    }
    if (const std::optional<PinnedRun> pin = pin_to_show(database, run_id)) {
        print_pin(*pin, arguments.has("--explain"), *output);
        return ExitStatus::done;
    }
    if (arguments.has("--explain") && !can_play_again(database, run_id)) {
        std::cout << explain_stored_events(database, run_id);
        return ExitStatus::done;
    }
    Replay replay(database, run_id);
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
    return {"replay",
            "Play a stored run again, and fail if it differs from what was stored",
            with_shared(
                {"DB", "--format"},
                {{"RUN_ID", "", "From the runs view", Option::Kind::required},
                 {"--explain", "", "Tell the run in sentences, in place of one CSV row a tick",
                  Option::Kind::flag},
                 {"--out", "FILE.svg",
                  "Write the run as an animated picture, which plays in a browser"},
                 {"--pin", "",
                  "Keep the run's trace in the file, so that it still plays after the rules change",
                  Option::Kind::flag},
                 {"--unpin", "", "Drop the run's pin", Option::Kind::flag}}),
            {"replay results.db 17 --explain", "replay results.db 17 > trace.csv",
             "replay results.db 17 --out run.svg", "replay results.db 17 --pin"},
            run_replay};
}

}  // namespace aislelab
