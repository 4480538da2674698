#include "simcore/formats/drill_file.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/formats/game_file.h"
#include "simcore/formats/sweep_file.h"
#include "simcore/night/stage.h"

namespace aislelab {
namespace {

constexpr double longest_drill = 86'400;

double read_seconds(const Node& node) {
    if (node.number() < 0 || node.number() > longest_drill) {
        node.refuse(
            fmt::format("{} is outside the limits, 0 to {} s", node.spelling, longest_drill));
    }
    return node.number();
}

template <typename Enum, std::size_t Count>
Enum read_choice(const Node& node, const std::array<std::string_view, Count>& names) {
    const auto* found = std::ranges::find(names, lower_case(node.text()));
    if (found == names.end()) {
        node.refuse(fmt::format("'{}' is not one of {}", node.text(), fmt::join(names, ", ")));
    }
    return static_cast<Enum>(found - names.begin());
}

Coord read_destination(const Node& node, const Grid& grid) {
    if (node.type != Node::Type::list || node.children.size() != 2) {
        node.refuse("expected [column, row]");
    }
    const Coord at{static_cast<int>(node.children[0].whole(0, grid.width() - 1)),
                   static_cast<int>(node.children[1].whole(0, grid.height() - 1))};
    RouteSearch search(grid);
    search.restart(Mover::player, grid.square(at));
    if (!search.route_from(grid.markers().starts.front()).exists()) {
        node.refuse(fmt::format("the player has no route to square {},{}, which is '{}'", at.column,
                                at.row, grid.letter(grid.square(at))));
    }
    return at;
}

DrillStep read_step(const Node& table, const Grid& grid) {
    table.allow_only({"at", "go", "gait", "look", "items", "blackout", "noise"});
    DrillStep step;
    for (const Node& member : table.members()) {
        if (member.name == "at") {
            step.at = read_seconds(member);
        } else if (member.name == "go") {
            step.go = read_destination(member, grid);
        } else if (member.name == "gait") {
            step.gait =
                read_choice<Gait>(member, std::array<std::string_view, 2>{"walk", "sprint"});
        } else if (member.name == "look") {
            step.look = member.flag();
        } else if (member.name == "items") {
            step.items = static_cast<int>(member.whole(0, limits::items));
        } else if (member.name == "blackout") {
            step.blackout = member.flag();
        } else {
            step.noise = read_choice<Sound>(member, sound_names);
        }
    }
    return step;
}

}  // namespace

Drill read_drill(const Node& root, const Path& folder, const SweepOptions& overrides) {
    root.allow_only({"game", "night", "seconds", "seed", "plan", "set", "step"});
    SweepOptions options;
    if (const Node* game = root.find("game")) {
        options.game = Given{game->text(), game->place(), folder};
    }
    if (const Node* seed = root.find("seed")) {
        options.seed = Given{seed->spelling, seed->place()};
    }
    if (const Node* set = root.find("set")) {
        options.set = read_assignments(*set);
    }
    options.override_with(overrides);

    Drill drill;
    drill.game = resolve_game(options);
    drill.seed = resolve_seed(options);
    if (const Node* night = root.find("night")) {
        drill.night = static_cast<int>(night->whole(1, drill.game.night_count()));
    }
    drill.seconds = read_seconds(root.require("seconds"));

    const Node& plan = root.require("plan");
    const auto layout = std::make_shared<Layout>(read_inline_layout(drill.game, plan, "drill"));
    const std::vector<Fixture> fixtures = drill.game.fixtures(drill.night);
    located(plan.place(), [&] { check_playable(*layout, fixtures, NightKind::drill, false); });
    drill.game.set_layout(drill.night, layout);

    if (const Node* script = root.find("step")) {
        const Grid grid(*layout, fixtures);
        for (const Node* step : script->entries()) {
            drill.steps.push_back(read_step(*step, grid));
        }
        stable_sort_by(drill.steps, &DrillStep::at);
    }
    return drill;
}

}  // namespace aislelab
