#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/shared_options.h"
#include "simcore/base/text.h"
#include "simcore/figures/sensor_figure.h"
#include "simcore/formats/layouts/layout_facts.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/formats/layouts/plan_parts_text.h"
#include "simcore/sweep/world_cache.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

template <typename Enum, typename Names>
void read_sensor_choice(const Arguments& arguments, const std::string& option, const Names& names,
                        Enum& value) {
    if (!arguments.has(option)) {
        return;
    }
    const auto found = std::ranges::find(names, lower_case(arguments.get(option)));
    if (found == names.end()) {
        throw InputError(fmt::format("{}: '{}' is not one of {}", option, arguments.get(option),
                                     fmt::join(names, ", ")));
    }
    value = static_cast<Enum>(found - names.begin());
}

int hunter_of_post(const Grid& grid, const std::string& name) {
    std::vector<std::string> known;
    for (int hunter = 0; hunter < std::ssize(grid.markers().hunters); ++hunter) {
        if (const Post* post = grid.post(hunter);
            post != nullptr && !post->name.empty() && known.emplace_back(post->name) == name) {
            return hunter;
        }
    }
    throw InputError(
        fmt::format("--post: the plan has none named '{}'{}", name, suggestion(name, known)));
}

void place_sensor(const Arguments& arguments, const Game& game, const Grid& grid,
                  SensorRequest& request) {
    if (arguments.has("--post")) {
        place_as_hunter(request, game, grid, hunter_of_post(grid, arguments.get("--post")));
    } else if (!arguments.has("--at")) {
        if (grid.markers().hunters.empty()) {
            throw InputError("the plan has no hunter; say where to put one with --at COLUMN,ROW");
        }
        place_as_hunter(request, game, grid, 0);
    }
    if (arguments.has("--at")) {
        request.placement.at = located("--at", [&] {
            return parse_square(arguments.get("--at"), *game.layout(request.night));
        });
    }
    if (arguments.has("--facing")) {
        request.placement.facing =
            located("--facing", [&] { return parse_facing(arguments.get("--facing")); });
    }
    if (const std::string name = arguments.get("--archetype"); arguments.has("--archetype")) {
        if (std::ranges::count(game.archetypes(), name) == 0) {
            throw InputError(fmt::format("--archetype: the game has no [hunters.{}]{}", name,
                                         suggestion(name, game.archetypes())));
        }
        choose_archetype(request, name);
    }
}

ExitStatus run_senses(const Arguments& arguments) {
    const SweepOptions options = sweep_options_from(arguments);
    Game game = resolve_game(options);
    SensorRequest request{located("--night", [&] {
        return static_cast<int>(
            parse_whole_number(arguments.get("--night", "1"), 1, game.night_count()));
    })};
    if (const std::string plan = arguments.get("--layout"); arguments.has("--layout")) {
        game.set_layout(request.night, find_layout(game, {plan, "--layout"}, options));
    } else if (options.first_for_a_plan_file() != nullptr) {
        throw InputError("--map needs a --layout");
    }
    read_sensor_choice(arguments, "--state", sensor_state_names, request.placement.alertness);
    read_sensor_choice(arguments, "--stance", stance_names, request.placement.stance);
    read_sensor_choice(arguments, "--movement", sensor_motion_names, request.placement.motion);
    read_sensor_choice(arguments, "--show", sensor_panel_names, request.panels);
    request.placement.blackout = arguments.has("--blackout");
    const std::shared_ptr<const World> world = WorldCache().world_for(game, request.night);
    place_sensor(arguments, game, world->grid(), request);

    Figure figure = sensor_figure(game, world, request);
    note_sensor_changes(figure, arguments.all("--set"));
    save_figure_headless(figure, arguments.get("--out"));
    std::cerr << "Drew " << arguments.get("--out") << '\n';
    return ExitStatus::done;
}

}  // namespace

Command senses_command() {
    return {
        "senses",
        "Draw how long a hunter takes to detect a player on each square, and what it hears",
        with_shared(
            {"--game", "--set", "--map"},
            {{"--out", "FILE", "The picture: .png, .svg or .pdf", Option::Kind::required},
             {"--night", "N", "Use this night's plan and values (default: 1)"},
             {"--layout", "PLAN", "Use this plan: a file, or the name of one of the game's"},
             {"--post", "NAME", "Take the square, facing and archetype of this post"},
             {"--at", "COLUMN,ROW", "The hunter's square (default: the plan's first hunter)"},
             {"--facing", "DEGREES", "Clockwise from east, or a point of the compass"},
             {"--archetype", "NAME", "Use the values of [hunters.NAME]"},
             {"--state", "STATE", "The hunter is unaware (the default), agitated or alerted"},
             {"--stance", "STANCE", "The player's: stand (the default), crouch or prone"},
             {"--movement", "MOVEMENT", "The player is still, walking (the default) or sprinting"},
             {"--blackout", "", "During a blackout", Option::Kind::flag},
             {"--show", "MAPS", "sight, hearing or both (the default)"}}),
        {"senses --game harbor-siege --post gate --stance crouch --out gate.png",
         "senses --night 4 --at 12,9 --facing north --set vision.shape=cone --out cone.pdf"},
        run_senses};
}

}  // namespace aislelab
