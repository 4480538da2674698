#include "simcore/formats/game/drill_file.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/limits.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/playable.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/formats/layouts/plan_parts_text.h"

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

Coord read_step_square(const Node& node, const Grid& grid) {
    if (node.type != Node::Type::list || node.children.size() != 2) {
        node.refuse("expected [column, row]");
    }
    return {static_cast<int>(node.children[0].whole(0, grid.width() - 1)),
            static_cast<int>(node.children[1].whole(0, grid.height() - 1))};
}

Coord read_destination(const Node& node, const Grid& grid) {
    const Coord at = read_step_square(node, grid);
    RouteSearch search(grid);
    search.restart(Mover::player, grid.square(at));
    if (!search.route_from(grid.markers().starts.front()).exists()) {
        node.refuse(fmt::format("the player has no route to square {},{}, which is '{}'", at.column,
                                at.row, grid.letter(grid.square(at))));
    }
    return at;
}

void read_stealth(const Node& member, const Grid& grid, const Tuning& tuning, DrillStep& step) {
    if (member.name == "player") {
        step.player = static_cast<int>(member.whole(1, tuning.team.size)) - 1;
    } else if (member.name == "stance") {
        step.stance = read_choice<Stance>(member, stance_names);
    } else if (member.name == "face") {
        step.face = located(member.place(), [&] { return parse_facing(member.spelling); });
    } else if (member.name == "weapon") {
        step.weapon = member.flag();
    } else if (member.name == "takedown") {
        step.takedown = member.flag();
    } else if (member.name == "interact") {
        step.interact = member.flag();
    } else if (member.name == "hide") {
        step.hide = member.flag();
    } else if (member.name == "throw") {
        step.throw_at = read_step_square(member, grid);
    } else if (member.name == "shut") {
        step.shut = read_step_square(member, grid);
    } else {
        step.flare = read_step_square(member, grid);
    }
}

/// A step that could never do anything is a slip.
void check_step(const Node& table, const DrillStep& step, const Grid& grid, const Tuning& tuning) {
    if (step.face && step.look.value_or(false)) {
        table.require("face").refuse("give either face or look = true");
    }
    if (step.throw_at && tuning.decoy.count == 0) {
        table.require("throw").refuse("the player has no decoys; set decoy.count");
    }
    if (step.takedown.value_or(false) && tuning.team.takedown_reach == 0) {
        table.require("takedown").refuse("the player has no reach; set player.takedown_reach");
    }
    if (step.hide.value_or(false) && grid.parts().hiding_places.empty()) {
        table.require("hide").refuse("the plan's [places] has no hiding place");
    }
    if (step.shut && std::ranges::count(grid.parts().doors, *step.shut, &Door::at) == 0) {
        table.require("shut").refuse("the plan's [places] has no door on that square");
    }
}

DrillStep read_step(const Node& table, const Grid& grid, const Tuning& tuning) {
    table.allow_only({"at", "go", "gait", "look", "items", "blackout", "noise", "player", "stance",
                      "face", "weapon", "takedown", "throw", "shut", "flare", "interact", "hide"});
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
        } else if (member.name == "noise") {
            step.noise = read_choice<Sound>(member, sound_names);
        } else {
            read_stealth(member, grid, tuning, step);
        }
    }
    check_step(table, step, grid, tuning);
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
    drill.game.set_layout(drill.night, layout);
    located(plan.place(), [&] { check_playable(drill.game, drill.night, RunKind::drill); });

    if (const Node* script = root.find("step")) {
        const Grid grid(*layout, fixtures);
        const Tuning tuning = drill.game.resolve(drill.night, {});
        for (const Node* step : script->entries()) {
            drill.steps.push_back(read_step(*step, grid, tuning));
        }
        stable_sort_by(drill.steps, &DrillStep::at);
    }
    return drill;
}

}  // namespace aislelab
