#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/export.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {
namespace {

ExitStatus run_export(const Arguments& arguments) {
    if (arguments.has("VIEW") == arguments.has("--sql")) {
        throw InputError("give either a view (" + join(public_views(), ", ") + ") or --sql QUERY");
    }
    if (arguments.has("--sql") && arguments.has("--sweep")) {
        throw InputError("--sweep goes with a view; in a query, use WHERE sweep_id = ...");
    }
    if (arguments.has("--out") && arguments.has("--format")) {
        throw InputError(
            "--format is for standard output; with --out, the file's extension gives the format");
    }
    check_out_is_not_db(arguments);
    const Database database(arguments.get("DB"), Database::Access::read);
    const auto sweep_id = arguments.has("--sweep")
                              ? std::optional(find_sweep(database, arguments.get("--sweep")))
                              : std::nullopt;
    const auto produce = [&](TableSink& sink) {
        if (arguments.has("--sql")) {
            export_query(database, arguments.get("--sql"), sink);
        } else {
            export_view(database, arguments.get("VIEW"), sweep_id, sink);
        }
    };
    if (arguments.has("--out")) {
        write_table_file(arguments.get("--out"), produce);
    } else {
        produce(*output_table(arguments, "csv"));
    }
    return ExitStatus::done;
}

}  // namespace

Command export_command() {
    return {"export",
            "Write a view or a query as CSV, JSON or XLSX",
            with_shared(
                {"DB", "--format"},
                {{"VIEW", "", join(public_views(), ", ")},
                 {"--sql", "QUERY", "A read-only query, in place of a view"},
                 {"--out", "FILE", "A .csv, .json or .xlsx file (default: CSV on standard output)"},
                 {"--sweep", "ID|NAME", "Only this sweep's rows"}}),
            {"export results.db results --out rates.csv",
             "export results.db chases --sweep 2 --out chases.xlsx",
             "export results.db --sql \"SELECT night, avg(duration_s) FROM runs GROUP BY night\""},
            run_export};
}

}  // namespace aislelab
