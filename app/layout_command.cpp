#include <iostream>

#include "app/shared_options.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/layout_facts.h"
#include "simcore/formats/layouts/layout_file.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/formats/layouts/plan_changes.h"
#include "simcore/world/starting_sight.h"

namespace aislelab {
namespace {

Option plan_argument(const std::string& name) {
    return {name, "",
            "A plan as text, CSV, TSV, a Tiled map, a Godot scene, WORLD.ldtk#LEVEL or a Moving AI "
            "map, or the name of one of the "
            "game's",
            Option::Kind::required};
}

Given plan_given(const Arguments& arguments, const std::string& name) {
    return {arguments.get(name), name};
}

ExitStatus run_layout_info(const Arguments& arguments) {
    const SweepOptions options = sweep_options_from(arguments);
    list_layout_facts(resolve_game(options), plan_given(arguments, "FILE"), options,
                      *output_table(arguments));
    return ExitStatus::done;
}

ExitStatus run_layout_places(const Arguments& arguments) {
    const SweepOptions options = sweep_options_from(arguments);
    list_layout_places(resolve_game(options), plan_given(arguments, "FILE"), options,
                       *output_table(arguments));
    return ExitStatus::done;
}

ExitStatus run_layout_convert(const Arguments& arguments) {
    const SweepOptions options = sweep_options_from(arguments);
    const Game game = resolve_game(options);
    write_layout(*find_layout(game, plan_given(arguments, "IN"), options), game.fixtures(1),
                 arguments.get("OUT"));
    return ExitStatus::done;
}

/// What `route` and `sight` are asked about.
struct SquarePair {
    Grid grid;
    Coord from;
    Coord to;
    bool seal_diagonals;
};

/// Anyone can open a door that is only shut, but a run starts with no key in hand.
Grid grid_with_locks(Layout layout, std::vector<Fixture> fixtures) {
    fixtures.push_back({.name = "locked door", .letter = '\0', .blocks_sight = true});
    for (const Door& door : layout.parts.doors) {
        if (!door.key.empty()) {
            layout.letters[door.at.row * layout.width + door.at.column] = fixtures.back().letter;
        }
    }
    return {layout, fixtures};
}

SquarePair square_pair_from(const Arguments& arguments) {
    const SweepOptions options = sweep_options_from(arguments);
    const Game game = resolve_game(options);
    const int night = located("--night", [&] {
        return static_cast<int>(
            parse_whole_number(arguments.get("--night", "1"), 1, game.night_count()));
    });
    const auto layout = find_layout(game, plan_given(arguments, "FILE"), options);
    return {grid_with_locks(*layout, game.fixtures(night)),
            parse_square(arguments.get("FROM"), *layout),
            parse_square(arguments.get("TO"), *layout),
            game.resolve(night, {}).vision.seal_diagonals};
}

/// The bare answer, or with `--format` a table of one cell.
ExitStatus print_answer(const Arguments& arguments, const std::string& column, const Field& value,
                        const std::string& bare) {
    if (arguments.has("--format")) {
        const std::unique_ptr<TableSink> output = output_table(arguments);
        output->begin({column});
        output->add({value});
        output->end();
    } else {
        std::cout << bare << '\n';
    }
    return ExitStatus::done;
}

ExitStatus run_layout_route(const Arguments& arguments) {
    const SquarePair pair = square_pair_from(arguments);
    const std::optional<double> length = route_length(pair.grid, pair.from, pair.to);
    return length ? print_answer(arguments, "length", *length, exact_text(*length))
                  : print_answer(arguments, "length", {}, "none");
}

ExitStatus run_layout_sight(const Arguments& arguments) {
    const SquarePair pair = square_pair_from(arguments);
    const bool clear = sees_at_start(pair.grid, pair.grid.square(pair.from),
                                     pair.grid.square(pair.to), pair.seal_diagonals);
    const std::string answer = clear ? "yes" : "no";
    return print_answer(arguments, "sight", answer, answer);
}

std::vector<Option> square_pair_options() {
    return with_shared(
        {"--game", "--set", "--map", "--format"},
        {plan_argument("FILE"),
         {"FROM", "", "A square as COLUMN,ROW, from 0,0 at the top left", Option::Kind::required},
         {"TO", "", "Another square", Option::Kind::required},
         {"--night", "N", "Use this night's values (default: 1)"}});
}

}  // namespace

Command layout_command() {
    Command layout{
        "layout",
        "Inspect, audit and convert floor plans",
        {},
        {"layout info store.tmx", "layout convert store.csv store.tmx", "layout route --help"},
        {}};
    layout.subcommands = {
        {"info",
         "Print a plan's size and counts, and the names in it that need a --map",
         with_shared({"--game", "--set", "--map", "--format"}, {plan_argument("FILE")}),
         {"layout info store.tmx", "layout info 1-corner-market --format json"},
         run_layout_info},
        {"places",
         "List a plan's markers and places, with where each is in the file",
         with_shared({"--game", "--set", "--map", "--format"}, {plan_argument("FILE")}),
         {"layout places store.tmx", "layout places 1-corner-market --format csv"},
         run_layout_places},
        {"convert",
         "Write a plan in another format",
         with_shared(
             {"--game", "--map"},
             {plan_argument("IN"),
              {"OUT", "", "A .txt, .csv, .tsv, .tmx, .tmj or .json file", Option::Kind::required}}),
         {"layout convert 1-corner-market store.tmx",
          "layout convert level.tmx store.txt --map Walls=wall --map Decor=ignore"},
         run_layout_convert},
        {"route",
         "Print the length of the player's shortest route in squares, or 'none'",
         square_pair_options(),
         {"layout route store.txt 1,1 12,7",
          "layout route store.txt 1,1 12,7 --set fixtures.produce.player_crosses=true"},
         run_layout_route},
        {"sight",
         "Print whether the second square can be seen from the first: 'yes' or 'no'",
         square_pair_options(),
         {"layout sight store.txt 1,1 12,7",
          "layout sight store.txt 1,1 2,2 --set vision.seal_diagonals=true"},
         run_layout_sight},
        layout_audit_command(),
        layout_prove_command(),
    };
    return layout;
}

}  // namespace aislelab
