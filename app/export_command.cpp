#include <iostream>

#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/output_guard.h"
#include "simcore/results/export.h"
#include "simcore/results/sweep_copy.h"

namespace aislelab {
namespace {

ExitStatus export_sweeps(const Database& database, const Arguments& arguments) {
    check_output(arguments.get("--out"), FileKind::results);
    if (arguments.has("VIEW") || arguments.has("--sql") || arguments.has("--format") ||
        arguments.has("--bom")) {
        throw InputError("a .db file takes whole sweeps: give only --sweep and --out");
    }
    std::vector<std::int64_t> ids;
    for (const StoredSweep& sweep : chosen_sweeps(database, arguments)) {
        ids.push_back(sweep.info.id);
    }
    extract_sweeps(database, ids, arguments.get("--out"));
    return ExitStatus::done;
}

ExitStatus run_export(const Arguments& arguments) {
    const Database database(arguments.get("DB"), Database::Access::read);
    if (const std::string extension = extension_of(arguments.get("--out"));
        extension == "db" || extension == "sqlite") {
        return export_sweeps(database, arguments);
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
        write_table_file(arguments.get("--out"), produce, arguments.has("--bom"));
    } else {
        if (arguments.has("--bom")) {
            if (parse_table_format(arguments.get("--format", "csv")) != TableFormat::csv) {
                throw InputError("--bom: only CSV takes a byte order mark");
            }
            std::cout << byte_order_mark;
        }
        produce(*output_table(arguments, "csv"));
    }
    return ExitStatus::done;
}

}  // namespace

Command export_command() {
    return {
        "export",
        "Write a view or a query as CSV, JSON or XLSX, or whole sweeps as a smaller results file",
        with_shared(
            {"DB", "--format"},
            {{"VIEW", "", join(public_views(), ", ")},
             {"--sql", "QUERY", "A read-only query, in place of a view"},
             {"--out", "FILE",
              "A .csv, .json, .xlsx or .db file (default: CSV on standard output)"},
             {"--bom", "", "Start CSV with a byte order mark, so that Excel reads it as UTF-8",
              Option::Kind::flag},
             {"--sweep", "ID|NAME", "Only this sweep; repeatable for a .db file",
              Option::Kind::repeated}}),
        {"export results.db results --out rates.csv",
         "export results.db --sweep 2 --sweep 5 --out friday.db",
         "export results.db chases --sweep 2 --out chases.xlsx",
         "export results.db --sql \"SELECT night, avg(duration_s) FROM runs GROUP BY night\""},
        run_export};
}

}  // namespace aislelab
