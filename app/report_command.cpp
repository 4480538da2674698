#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/report/report_answers.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

StoredSweep earlier_sweep(const Database& database, const Arguments& arguments) {
    if (arguments.has("--sweep-a")) {
        return load_sweep(database, find_sweep(database, arguments.get("--sweep-a")));
    }
    const std::vector<StoredSweep> sweeps = load_sweeps(database);
    const StoredSweep* main = main_sweep(database, sweeps, answers_to_report(database, sweeps));
    if (main == nullptr) {
        throw InputError(database.path().string() + " holds no sweep of a game as it is");
    }
    return *main;
}

ExitStatus run_report(const Arguments& arguments) {
    const Database database(arguments.get("DB"), Database::Access::read);
    const std::vector<StoredSweep> sweeps = chosen_sweeps(database, arguments);
    ReportOptions options{arguments.has("--brief"), arguments.has("--sweep")};
    std::optional<Database> earlier;
    if (arguments.has("--db-a")) {
        earlier.emplace(arguments.get("--db-a"), Database::Access::read);
    }
    if (earlier || arguments.has("--sweep-a")) {
        const Database& file = earlier ? *earlier : database;
        options.before = {&file, earlier_sweep(file, arguments)};
    }
    if (arguments.has("--sweep-b")) {
        options.main = load_sweep(database, find_sweep(database, arguments.get("--sweep-b")));
        if (options.main->spec.listed) {
            throw InputError(
                "--sweep-b: that sweep has no point that stands for the game as it is");
        }
    }
    save_report_headless(build_report(database, sweeps, options), arguments.get("--out"));
    return ExitStatus::done;
}

}  // namespace

Command report_command() {
    return {
        "report",
        "Write a page to decide from, then charts, replays and the method, as one HTML or PDF file",
        with_shared(
            {"DB"},
            {{"--out", "FILE", "The report: .html or .pdf", Option::Kind::required},
             {"--brief", "", "Only the decision page", Option::Kind::flag},
             {"--sweep", "ID|NAME",
              "Only this sweep; repeatable (default: the newest of each kind)",
              Option::Kind::repeated},
             {"--db-a", "FILE", "Say what changed since this earlier results file"},
             {"--sweep-a", "ID|NAME", "Say what changed since this sweep, in DB or in --db-a"},
             {"--sweep-b", "ID|NAME", "The sweep that stands for the game as it is now"}}),
        {"report results.db --out report.html", "report results.db --brief --out brief.pdf",
         "report results.db --db-a friday.db --out changes.html"},
        run_report};
}

}  // namespace aislelab
