#include <iostream>
#include <set>

#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/sweep_edits.h"

namespace aislelab {
namespace {

/// Unlike a chart, an edit never picks among sweeps that share a name.
std::int64_t only_sweep(const Database& database, const std::string& id_or_name) {
    const std::int64_t id = find_sweep(database, id_or_name);
    std::vector<std::string> namesakes;
    for (const SweepInfo& sweep : list_sweeps(database)) {
        if (sweep.name == id_or_name) {
            namesakes.push_back(std::to_string(sweep.id));
        }
    }
    if (namesakes.size() > 1 && std::to_string(id) != id_or_name) {
        throw InputError("sweeps " + join(namesakes, ", ") + " are all called '" + id_or_name +
                         "'; give an id");
    }
    return id;
}

ExitStatus run_sweeps_list(const Arguments& arguments) {
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const std::vector<SweepInfo> sweeps =
        list_sweeps(Database(arguments.get("DB"), Database::Access::read));
    output->begin(split("sweep_id,name,status,created_at,notes", ','));
    for (const SweepInfo& sweep : sweeps) {
        output->add({sweep.id, sweep.name, sweep.status, sweep.created_at, sweep.notes});
    }
    output->end();
    return ExitStatus::done;
}

Command text_command(std::string name, std::string summary, std::string help, std::string example,
                     void (*change)(const Database&, std::int64_t, const std::string&)) {
    return {std::move(name),
            std::move(summary),
            with_shared({"DB"}, {{"SWEEP", "", "Its id or its name", Option::Kind::required},
                                 {"TEXT", "", std::move(help), Option::Kind::required}}),
            {std::move(example)},
            [change](const Arguments& arguments) {
                const Path file = arguments.get("DB");
                const std::int64_t id =
                    only_sweep(Database(file, Database::Access::read), arguments.get("SWEEP"));
                change(Database(file, Database::Access::write), id, arguments.get("TEXT"));
                return ExitStatus::done;
            }};
}

ExitStatus run_sweeps_delete(const Arguments& arguments) {
    const Path file = arguments.get("DB");
    std::set<std::int64_t> ids;
    std::vector<std::string> described;
    {
        const Database database(file, Database::Access::read);
        for (const std::string& sweep : arguments.all("SWEEP")) {
            if (const auto [id, is_new] = ids.insert(only_sweep(database, sweep)); is_new) {
                described.push_back(describe_for_deleting(database, *id));
            }
        }
    }
    const std::string what = join(described, "; ");
    if (!arguments.has("--yes") && !user_agrees("delete " + what)) {
        std::cerr << "Nothing was deleted.\n";
        return ExitStatus::check_failed;
    }
    delete_sweeps(Database(file, Database::Access::write), {ids.begin(), ids.end()});
    std::cerr << "Deleted " << what << ".\n";
    return ExitStatus::done;
}

}  // namespace

Command sweeps_command() {
    return {"sweeps",
            "List, name, annotate or delete the sweeps in a results file",
            {},
            {"sweeps list results.db", "sweeps delete results.db 3"},
            {},
            {{"list",
              "List the sweeps, with their notes",
              with_shared({"DB", "--format"}),
              {"sweeps list results.db"},
              run_sweeps_list},
             text_command("name", "Give a sweep another name", "The new name",
                          "sweeps name results.db 3 \"slower guards\"", rename_sweep),
             text_command("annotate", "Replace a sweep's notes", "The notes; empty to remove them",
                          "sweeps annotate results.db 3 \"Shown on Friday\"", annotate_sweep),
             {"delete",
              "Delete sweeps with their runs, after asking",
              with_shared({"DB"}, {{"SWEEP", "...", "Their ids or names", Option::Kind::rest},
                                   {"--yes", "", "Do not ask", Option::Kind::flag}}),
              {"sweeps delete results.db 3 4", "sweeps delete results.db scratch --yes"},
              run_sweeps_delete}}};
}

}  // namespace aislelab
