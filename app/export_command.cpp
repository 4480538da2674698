#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/export.h"
#include "simcore/results/sweep_copy.h"

namespace aislelab {
namespace {

ExitStatus export_sweeps(const Arguments& arguments) {
    if (arguments.has("VIEW") || arguments.has("--sql") || arguments.has("--format")) {
        throw InputError("a .db file takes whole sweeps: give only --sweep and --out");
    }
    // It may hold results that exist nowhere else.
    if (std::error_code ignored; std::filesystem::exists(arguments.get("--out"), ignored)) {
        throw InputError(arguments.get("--out") +
                         " exists already; choose a new name, or remove it first");
    }
    const Database database(arguments.get("DB"), Database::Access::read);
    std::vector<std::int64_t> ids;
    for (const StoredSweep& sweep : chosen_sweeps(database, arguments)) {
        ids.push_back(sweep.info.id);
    }
    extract_sweeps(database, ids, arguments.get("--out"));
    return ExitStatus::done;
}

ExitStatus run_export(const Arguments& arguments) {
    check_out_is_not_db(arguments);
    if (const std::string extension = extension_of(arguments.get("--out"));
        extension == "db" || extension == "sqlite") {
        return export_sweeps(arguments);
    }
    if (arguments.all("--sweep").size() > 1) {
        throw InputError(
            "a view takes one --sweep; for several, use --sql with WHERE sweep_id IN (...)");
    }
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
    return {
        "export",
        "Write a view or a query as CSV, JSON or XLSX, or whole sweeps as a smaller results file",
        with_shared({"DB", "--format"},
                    {{"VIEW", "", join(public_views(), ", ")},
                     {"--sql", "QUERY", "A read-only query, in place of a view"},
                     {"--out", "FILE",
                      "A .csv, .json, .xlsx or .db file (default: CSV on standard output)"},
                     {"--sweep", "ID|NAME", "Only this sweep; repeatable for a .db file",
                      Option::Kind::repeated}}),
        {"export results.db results --out rates.csv",
         "export results.db --sweep 2 --sweep 5 --out friday.db",
         "export results.db chases --sweep 2 --out chases.xlsx",
         "export results.db --sql \"SELECT night, avg(duration_s) FROM runs GROUP BY night\""},
        run_export};
}

}  // namespace aislelab
