#include "app/shared_options.h"

#include <algorithm>
#include <iostream>
#include <set>

#include "simcore/base/error.h"
#include "simcore/formats/layouts/layout_options.h"

namespace aislelab {

std::vector<Option> with_shared(const std::vector<std::string>& names, std::vector<Option> own) {
    static const std::vector<Option> shared{
        {"DB", "", "A results file", Option::Kind::required},
        {"--game", "NAME|FILE", "A shipped game or a game file (default: aisle7)"},
        {"--set", "KEY=VALUE",
         "Change a value; KEY+= and KEY*= shift or scale each night's own. Repeatable",
         Option::Kind::repeated},
        {"--layout", "FILE",
         "Play every chosen night on this plan: a file, or the name of one of the game's"},
        {"--map", "NAME=FIXTURE",
         "What a name in the plan's file stands for: a fixture, a marker, a place or 'ignore'. "
         "NAME may be LAYER/NAME, and hold *. Repeatable",
         Option::Kind::repeated},
        {"--place", "KIND=C,R",
         "Add a marker that the plan's file lacks, or move the start. Repeatable",
         Option::Kind::repeated},
        {"--subdivide", "N",
         "Read each tile of the plan's file as N by N squares, with the same metres"},
        {"--nights", "1-3,6", "The nights (default: all)"},
        {"--personas", "A,B",
         "The personas, or 'all' or 'audience' (default: the game's own choice)"},
        {"--runs", "N", "Bots for each point, night and persona"},
        {"--seed", "S", "The same seed gives the same bots (default: 1)"},
        {"--threads", "T", "Threads to use; never changes a result (default: all cores)"},
        {"--format", "FORMAT", "table, csv or json"},
    };
    auto place = own.begin();
    for (const std::string& name : names) {
        // The options for a plan's file go together.
        const auto first = std::ranges::find(shared, name, &Option::name);
        const int count = name == "--map" ? 3 : 1;
        place = own.insert(place, first, first + count) + count;
    }
    return own;
}

std::vector<Option> with_simulation_options(std::vector<Option> own) {
    return with_shared({"--game", "--set", "--layout", "--map", "--nights", "--personas", "--runs",
                        "--seed", "--threads"},
                       std::move(own));
}

SweepOptions sweep_options_from(const Arguments& arguments) {
    const auto given = [&](const std::string& flag) {
        std::vector<Given> values;
        for (const std::string& text : arguments.all(flag)) {
            values.push_back({text, flag + ' '});
            values.back().place += text;
        }
        return values;
    };
    SweepOptions options;
    for (const SingleOption& option : single_options) {
        for (Given& value : given("--" + std::string(option.name))) {
            options.*option.member = std::move(value);
        }
    }
    options.map = given("--map");
    options.place = given("--place");
    options.on_import = [](const Layout& plan) {
        static std::set<std::string> told;
        if (const std::string remarks = import_remarks(plan); told.insert(remarks).second) {
            std::cerr << remarks;
        }
    };
    options.set = given("--set");
    options.vary = given("--vary");
    return options;
}

std::unique_ptr<TableSink> output_table(const Arguments& arguments,
                                        const std::string& default_format) {
    return make_table_sink(parse_table_format(arguments.get("--format", default_format)),
                           std::cout);
}

std::vector<StoredSweep> chosen_sweeps(const Database& database, const Arguments& arguments) {
    std::set<std::int64_t> ids;
    for (const std::string& name : arguments.all("--sweep")) {
        ids.insert(find_sweep(database, name));
    }
    std::vector<StoredSweep> sweeps = load_sweeps(database);
    std::erase_if(sweeps, [&](const StoredSweep& sweep) {
        return !ids.empty() && !ids.contains(sweep.info.id);
    });
    return sweeps;
}

}  // namespace aislelab
