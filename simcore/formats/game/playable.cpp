#include "simcore/formats/game/playable.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/formats/game/objective_check.h"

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

void check_errands(const Grid& grid, const Tuning& tuning) {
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
    if (std::ranges::none_of(steps_of(tuning), &Step::is_in_play) || !markers.exits.empty()) {
        check_one_reachable(markers.exits, "exit", marker::exit);
    }
    if (tuning.objective.scan) {
        check_one_reachable(markers.scanners, "scanner", marker::scanner);
    }
    if (tuning.shift.items > 0) {
        // Any item square may be drawn for a list.
        check_present(markers.items, "item", marker::item);
        if (const auto sealed = std::ranges::find_if_not(markers.items, reachable);
            sealed != markers.items.end()) {
            refuse("item", *sealed);
        }
    }
}

}  // namespace

void check_playable(const Game& game, int night, RunKind kind) {
    const Tuning tuning = game.resolve(night, {});
    const Grid grid(*game.layout(night), game.fixtures(night));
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
    for (int hunter = 0; hunter < std::ssize(grid.markers().hunters); ++hunter) {
        const VisionTuning& vision =
            archetype_tuning(tuning, archetype_number(tuning, grid.post(hunter))).vision;
        if (vision.shape == VisionShape::polygon && !vision.polygon) {
            throw InputError(
                "vision.shape is \"polygon\", and the game file gives no vision.polygon");
        }
    }
    if (kind == RunKind::full) {
        check_errands(grid, tuning);
        check_objective(grid, tuning);
    }
}

}  // namespace aislelab
