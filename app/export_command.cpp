#include <iostream>

#include "app/shared_options.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/output_guard.h"
#include "simcore/results/export.h"
#include "simcore/results/flat_export.h"
#include "simcore/results/sweep_copy.h"
#include "simcore/sweep/paths.h"

namespace aislelab {
namespace {

bool names_a_database(const Path& file) {
    return extension_of(file) == "db" || extension_of(file) == "sqlite";
}

/// A results file, a flat file or a workbook.
ExitStatus export_sweeps(const Database& database, const Arguments& arguments) {
    const bool is_flat = arguments.has("--flat");
    const bool is_workbook = arguments.has("--workbook");
    if (!arguments.has("--out") || (is_flat && is_workbook)) {
        throw InputError(
            "give either --flat with --out FILE.db, or --workbook with --out FILE.xlsx");
    }
    const Path output = arguments.get("--out");
    check_output(output, is_workbook ? FileKind::table : FileKind::results);
    if (is_flat && !names_a_database(output)) {
        throw InputError(output.string() + ": a flat file's name ends in .db or .sqlite");
    }
    for (const char* option : {"VIEW", "--sql", "--format", "--bom"}) {
        if (arguments.has(option)) {
            throw InputError(std::string(is_workbook ? "a workbook" : "a .db file") +
                             " takes whole sweeps: give only --sweep and --out");
        }
    }
    std::vector<std::int64_t> ids;
    if (arguments.has("--sweep") || !(is_flat || is_workbook)) {
        for (const StoredSweep& sweep : chosen_sweeps(database, arguments)) {
            ids.push_back(sweep.info.id);
        }
    }
    if (is_flat || is_workbook) {
        (is_flat ? export_flat : export_workbook)(database, ids, output);
    } else {
        extract_sweeps(database, ids, output);
    }
    return ExitStatus::done;
}

void check_table_options(const Arguments& arguments) {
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
    if (arguments.has("--bom") &&
        parse_table_format(arguments.get("--format", "csv")) != TableFormat::csv) {
        throw InputError("--bom: only CSV takes a byte order mark");
    }
}

double seconds_between_rows(const Arguments& arguments) {
    const std::optional<double> seconds = to_number(arguments.get("--every", "0.25"));
    if (seconds.value_or(0) <= 0 || *seconds > 1e6) {
        throw InputError("--every " + arguments.get("--every") +
                         ": expected seconds, above 0 and up to a million");
    }
    return *seconds;
}

ExitStatus run_export(const Arguments& arguments) {
    const Database database(arguments.get("DB"), Database::Access::read);
    const bool wants_paths = lower_case(arguments.get("VIEW")) == "paths";
    if (!wants_paths && (arguments.has("--runs-where") || arguments.has("--every"))) {
        throw InputError("--runs-where and --every go with `paths`");
    }
    if (names_a_database(arguments.get("--out")) || arguments.has("--flat") ||
        arguments.has("--workbook")) {
        return export_sweeps(database, arguments);
    }
    check_table_options(arguments);
    const auto sweep_id = arguments.has("--sweep")
                              ? std::optional(find_sweep(database, arguments.get("--sweep")))
                              : std::nullopt;
    const auto produce = [&](TableSink& sink) {
        if (arguments.has("--sql")) {
            export_query(database, arguments.get("--sql"), sink);
        } else if (wants_paths) {
            export_paths(database, {sweep_id, arguments.get("--runs-where")},
                         seconds_between_rows(arguments), sink);
        } else {
            export_view(database, arguments.get("VIEW"), sweep_id, sink);
        }
    };
    if (arguments.has("--out")) {
        write_table_file(arguments.get("--out"), produce, arguments.has("--bom"));
    } else {
        if (arguments.has("--bom")) {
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
            {{"VIEW", "", join(public_views(), ", ") + "; or paths, for positions over time"},
             {"--sql", "QUERY", "A read-only query, in place of a view"},
             {"--out", "FILE",
              "A .csv, .json, .xlsx or .db file (default: CSV on standard output)"},
             {"--runs-where", "SQL", "For paths: a condition on the view runs (default: all runs)"},
             {"--every", "SECONDS", "For paths: the time between positions (default: 0.25)"},
             {"--bom", "", "Start CSV with a byte order mark, so that Excel reads it as UTF-8",
              Option::Kind::flag},
             {"--flat", "", "Every view as a plain table with declared types, in a new .db file",
              Option::Kind::flag},
             {"--workbook", "",
              "The summary views and their dictionary, as sheets of an .xlsx file",
              Option::Kind::flag},
             {"--sweep", "ID|NAME", "Only this sweep; repeatable for a .db file or a workbook",
              Option::Kind::repeated}}),
        {"export results.db results --out rates.csv",
         "export results.db --sweep 2 --sweep 5 --out friday.db",
         "export results.db --flat --out flat.db",
         "export results.db --workbook --out summary.xlsx",
         "export results.db paths --runs-where \"night = 3 AND outcome = 'caught'\" --every 0.5",
         "export results.db chases --sweep 2 --out chases.xlsx",
         "export results.db --sql \"SELECT night, avg(duration_s) FROM runs GROUP BY night\""},
        run_export};
}

}  // namespace aislelab
