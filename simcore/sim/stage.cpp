#include "simcore/sim/stage.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/sim/objective_check.h"

namespace aislelab {
namespace {

void check_present(std::span<const Square> squares, std::string_view what, char letter) {
    if (squares.empty()) {
        throw InputError(fmt::format("there is no {} ({})", what, letter));
    }
}

void check_post(const Grid& grid, const Post& post) {
    const auto place = [](Coord at) { return fmt::format("square {},{}", at.column, at.row); };
    const std::string who =
        fmt::format("the {} at {}", post.camera ? "camera" : "hunter", place(post.at));
    if (!grid.contains(post.at) || !grid.crosses(Mover::hunter, grid.square(post.at))) {
        throw InputError(fmt::format("{} is not on a square that hunters cross", who));
    }
    RouteSearch search(grid);
    search.restart(Mover::hunter, grid.square(post.at));
    for (const Coord stop : post.route) {
        if (!grid.contains(stop) || !search.route_from(grid.square(stop)).exists()) {
            throw InputError(fmt::format("{} cannot get to {} of its route", who, place(stop)));
        }
    }
}

void check_parts(const Grid& grid) {
    const Markers& markers = grid.markers();
    for (const Post& post : grid.parts().posts) {
        check_post(grid, post);
    }
    for (const Door& door : grid.parts().doors) {
        const Square square = grid.contains(door.at) ? grid.square(door.at) : 0;
        const bool open =
            grid.crosses(Mover::player, square) || grid.crosses(Mover::hunter, square);
        if (!open || square == markers.starts.front() ||
            std::ranges::count(markers.hunters, square) > 0) {
            throw InputError(
                fmt::format("the door at square {},{} must be on a square that bodies cross, where "
                            "nobody starts",
                            door.at.column, door.at.row));
        }
    }
}

void check_errands(const Grid& grid, bool needs_items, bool needs_scanner, bool needs_exit) {
    const Markers& markers = grid.markers();
    RouteSearch search(grid);
    search.restart(Mover::player, markers.starts.front());
    const auto reachable = [&](Square square) { return search.route_from(square).exists(); };
    const auto refuse = [&](std::string_view what, Square square) {
        throw InputError(fmt::format("the {} ({}) at square {},{} cannot be reached from the start",
                                     what, grid.letter(square), grid.coord(square).column,
                                     grid.coord(square).row));
    };
    const auto check_one_reachable = [&](std::span<const Square> squares, std::string_view what,
                                         char letter) {
        check_present(squares, what, letter);
        if (std::ranges::none_of(squares, reachable)) {
            refuse(what, squares.front());
        }
    };
    if (needs_exit || !markers.exits.empty()) {
        check_one_reachable(markers.exits, "exit", marker::exit);
    }
    if (needs_scanner) {
        check_one_reachable(markers.scanners, "scanner", marker::scanner);
    }
    if (needs_items) {
        // Any item square may be drawn for a list.
        check_present(markers.items, "item", marker::item);
        if (const auto sealed = std::ranges::find_if_not(markers.items, reachable);
            sealed != markers.items.end()) {
            refuse("item", *sealed);
        }
    }
}

BotStreams streams_of(const RunKey& key, int player) {
    return {key.stream(Purpose::traits, player), key.stream(Purpose::lessons, player),
            key.stream(Purpose::decisions, player)};
}

}  // namespace

void check_playable(const Layout& layout, std::span<const Fixture> fixtures, RunKind kind,
                    bool needs_items, bool needs_scanner, bool needs_exit) {
    const Grid grid(layout, fixtures);
    const Markers& markers = grid.markers();
    check_present(markers.starts, "start", marker::start);
    check_present(markers.hunters, "hunter", marker::hunter);
    if (markers.starts.size() > 1) {
        throw InputError(fmt::format("there are {} starts (@); keep one", markers.starts.size()));
    }
    if (markers.hunters.size() > limits::hunters) {
        throw InputError(fmt::format("there are {} hunters (E); the limit is {}",
                                     markers.hunters.size(), limits::hunters));
    }
    check_parts(grid);
    check_places(grid);
    if (kind == RunKind::full) {
        check_errands(grid, needs_items, needs_scanner, needs_exit);
    }
}

void check_playable(const Game& game, int night, RunKind kind) {
    const Tuning tuning = game.resolve(night, {});
    check_playable(*game.layout(night), game.fixtures(night), kind, tuning.shift.items > 0,
                   tuning.objective.scan,
                   std::ranges::none_of(steps_of(tuning), &Step::is_in_play));
    const Grid grid(*game.layout(night), game.fixtures(night));
    for (int hunter = 0; hunter < std::ssize(grid.markers().hunters); ++hunter) {
        const VisionTuning& vision =
            archetype_tuning(tuning, archetype_number(tuning, grid.post(hunter))).vision;
        if (vision.shape == VisionShape::polygon && !vision.polygon) {
            throw InputError(
                "vision.shape is \"polygon\", and the game file gives no vision.polygon");
        }
    }
    if (kind == RunKind::full) {
        check_objective(grid, tuning);
    }
}

void start_shift(Simulation& night, Team& team, const RunKey& key) {
    const Tuning& tuning = night.tuning();
    // A sweep may have turned the scan on since the plan was checked.
    if (tuning.objective.scan) {
        check_present(night.floor().grid().markers().scanners, "scanner", marker::scanner);
    }
    const bool again = key.attempt > 1 && tuning.stealth.remembers > 0;
    RunKey earlier = key;
    --earlier.attempt;
    if (again && !team.has_last_played(streams_of(earlier, 0))) {
        for (earlier.attempt = 1; earlier.attempt < key.attempt; ++earlier.attempt) {
            start_shift(night, team, earlier);
            night.play(team);
        }
    }
    night.start(key, RunKind::full);
    std::array<BotStreams, most_players> streams;
    for (int player = 0; player < night.tuning().team.size; ++player) {
        streams[player] = streams_of(key, player);
    }
    team.start(streams, again);
}

Team start_shift(Simulation& night, const RunKey& key) {
    Team team = team_for(night);
    start_shift(night, team, key);
    return team;
}

}  // namespace aislelab
