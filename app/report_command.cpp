#include "app/shared_options.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

ExitStatus run_report(const Arguments& arguments) {
    const Database database(arguments.get("DB"), Database::Access::read);
    save_report_headless(build_report(database, chosen_sweeps(database, arguments)),
                         arguments.get("--out"));
    return ExitStatus::done;
}

}  // namespace

Command report_command() {
    return {
        "report",
        "Write findings, charts and assumptions as one HTML or PDF file",
        with_shared({"DB"}, {{"--out", "FILE", "The report: .html or .pdf", Option::Kind::required},
                             {"--sweep", "ID|NAME", "Only this sweep; repeatable (default: all)",
                              Option::Kind::repeated}}),
        {"report results.db --out report.html",
         "report results.db --sweep 1 --sweep 4 --out report.pdf"},
        run_report};
}

}  // namespace aislelab
