#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/shared_options.h"
#include "app/terminal.h"
#include "simcore/answers/playtest.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/results/queries.h"
#include "simcore/stats/intervals.h"

namespace aislelab {
namespace {

/// The one that the options name; or else the one that the file's sweeps played.
Game played_game(const Arguments& arguments) {
    const Path file = arguments.get("DB");
    if (arguments.has("--game") || arguments.has("--layout") || !holds_results(file)) {
        return resolve_sweep(sweep_options_from(arguments)).game;
    }
    const Database database(file, Database::Access::read);
    const std::vector<std::int64_t> steps = sweeps_made_for_answers(database);
    std::map<std::string, Game> games;
    for (const StoredSweep& sweep : load_sweeps(database)) {
        const Game& game = sweep.spec.game;
        std::vector<std::string> plans;
        for (int night = 1; night <= game.night_count(); ++night) {
            plans.push_back(game.layout(night)->name);
        }
        if (std::ranges::count(steps, sweep.info.id) == 0) {
            games.insert_or_assign(game.name + '\n' + join(plans, "\n"), game);
        }
    }
    if (games.size() > 1) {
        throw InputError(file.string() +
                         " has sweeps of several games or plans; say which was played with --game");
    }
    return games.empty() ? resolve_sweep(sweep_options_from(arguments)).game
                         : games.begin()->second;
}

std::map<std::string, std::string> pairs_given(const Arguments& arguments,
                                               const std::string& option) {
    std::map<std::string, std::string> pairs;
    for (const std::string& text : arguments.all(option)) {
        const std::size_t sign = text.find('=');
        if (sign == std::string::npos) {
            throw InputError(fmt::format("{} {}: expected two names with = between", option, text));
        }
        pairs[lower_case(trim(text.substr(0, sign)))] = trim(text.substr(sign + 1));
    }
    return pairs;
}

/// Before the file is opened for writing, which may upgrade it.
void check_name_is_free(const Path& file, const std::string& name, const Game& game) {
    if (!holds_results(file)) {
        return;
    }
    for (const PlaytestInfo& stored : list_playtests(Database(file, Database::Access::read))) {
        if (stored.name == name && stored.game == game.name) {
            throw InputError(
                fmt::format("{} has a playtest '{}' already; give another --name, or --replace it",
                            file.string(), name));
        }
    }
}

ExitStatus run_playtest_add(const Arguments& arguments) {
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const std::optional<double> scale = to_number(arguments.get("--units-per-metre", "1"));
    if (scale.value_or(0) <= 0) {
        throw InputError("--units-per-metre: expected a number above 0");
    }
    const Game game = played_game(arguments);
    const Path file = locate_file(arguments.get("FILE"), "playtests");
    const std::string text = read_text_file(file);
    const PlaytestSheet sheet = read_playtest(
        text, file.string(), game,
        {pairs_given(arguments, "--column"), pairs_given(arguments, "--outcome"), *scale});
    const std::string name = decode_text(arguments.get("--name", file.stem().string()));
    const bool synthetic = says_it_is_synthetic(text);
    if (!arguments.has("--replace")) {
        check_name_is_free(arguments.get("DB"), name, game);
    }
    const Database database(arguments.get("DB"), Database::Access::write);
    add_playtest(database, name, synthetic, game, sheet.attempts, arguments.has("--replace"));

    const PlaytestInfo stored = list_playtests(database).back();
    std::cerr << fmt::format("Stored {} at {} as the {}playtest '{}'. Rates count the {}.\n",
                             counted(stored.attempts, "attempt"), game.name,
                             synthetic ? "synthetic " : "", name,
                             counted(stored.first_attempts, "first attempt"));
    if (!sheet.unread_columns.empty()) {
        std::cerr << "Columns not read: " << join(sheet.unread_columns, ", ") << ".\n";
    }
    output->begin(split("night,first_attempts,escaped,rate,low,high", ','));
    for (const auto& [night, people] : people_of(database, game).nights) {
        std::vector<Field> row{std::int64_t{night}, people.attempts, people.escapes};
        append_estimate(
            row, wilson(static_cast<double>(people.escapes), static_cast<double>(people.attempts)));
        output->add(row);
    }
    output->end();
    return ExitStatus::done;
}

ExitStatus run_playtest_list(const Arguments& arguments) {
    const std::unique_ptr<TableSink> output = output_table(arguments);
    const std::vector<PlaytestInfo> playtests =
        list_playtests(Database(arguments.get("DB"), Database::Access::read));
    output->begin(split("playtest,game,synthetic,created_at,attempts,first_attempts,players", ','));
    for (const PlaytestInfo& each : playtests) {
        output->add({each.name, each.game, std::int64_t{each.synthetic ? 1 : 0}, each.created_at,
                     each.attempts, each.first_attempts, each.players});
    }
    output->end();
    return ExitStatus::done;
}

ExitStatus run_playtest_remove(const Arguments& arguments) {
    const Path file = arguments.get("DB");
    const std::string name = arguments.get("NAME");
    if (std::ranges::count(list_playtests(Database(file, Database::Access::read)), name,
                           &PlaytestInfo::name) == 0) {
        throw InputError(fmt::format("{} has no playtest '{}'", file.string(), name));
    }
    if (!arguments.has("--yes") && !user_agrees("remove the playtest '" + name + "'")) {
        std::cerr << "Nothing was removed.\n";
        return ExitStatus::check_failed;
    }
    remove_playtest(Database(file, Database::Access::write), name);
    return ExitStatus::done;
}

Command playtest_add_command() {
    std::vector<Option> options = with_shared(
        {"DB", "--game", "--layout", "--map", "--format"},
        {{"FILE", "", "CSV with night and outcome, or night, attempts and escapes",
          Option::Kind::required},
         {"--name", "TEXT", "What to call the playtest (default: the file's name)"},
         {"--replace", "", "Replace a playtest of that name", Option::Kind::flag},
         {"--column", "FIELD=HEADING",
          fmt::format("The file's own heading for one of {}. Repeatable",
                      fmt::join(playtest_fields, ", ")),
          Option::Kind::repeated},
         {"--outcome", "WORD=OUTCOME",
          "What one of the file's words means: escaped, caught, timeout, alarm or lost. Repeatable",
          Option::Kind::repeated},
         {"--units-per-metre", "N", "The scale of the file's positions (default: 1)"}});
    std::ranges::find(options, "--game", &Option::name)->help =
        "The game that was played (default: that of the file's sweeps)";
    return {"add",
            "Store people's attempts, from a spreadsheet or a game's telemetry",
            options,
            {"playtest add results.db friday.csv",
             "playtest add results.db log.csv --column night=level_id --column player=session "
             "--outcome victory=escaped"},
            run_playtest_add};
}

}  // namespace

Command playtest_command() {
    return {"playtest",
            "Keep people's attempts beside the bots'",
            {},
            {"playtest add results.db friday.csv", "playtest list results.db"},
            {},
            {playtest_add_command(),
             {"list",
              "List the stored playtests",
              with_shared({"DB", "--format"}),
              {"playtest list results.db"},
              run_playtest_list},
             {"remove",
              "Remove a playtest, after asking",
              with_shared({"DB"}, {{"NAME", "", "The playtest", Option::Kind::required},
                                   {"--yes", "", "Do not ask", Option::Kind::flag}}),
              {"playtest remove results.db friday"},
              run_playtest_remove}}};
}

}  // namespace aislelab
