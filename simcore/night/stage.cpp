#include "simcore/night/stage.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"

namespace aislelab {
namespace {

void check_present(std::span<const Square> squares, std::string_view what, char letter) {
    if (squares.empty()) {
        throw InputError(fmt::format("there is no {} ({})", what, letter));
    }
}

void check_errands(const Grid& grid, bool needs_items) {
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
    check_one_reachable(markers.exits, "exit", marker::exit);
    check_one_reachable(markers.scanners, "scanner", marker::scanner);
    if (needs_items) {
        // Any item square may be drawn for a list.
        check_present(markers.items, "item", marker::item);
        if (const auto sealed = std::ranges::find_if_not(markers.items, reachable);
            sealed != markers.items.end()) {
            refuse("item", *sealed);
        }
    }
}

}  // namespace

void check_playable(const Layout& layout, std::span<const Fixture> fixtures, NightKind kind,
                    bool needs_items) {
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
    if (kind == NightKind::shift) {
        check_errands(grid, needs_items);
    }
}

Bot start_shift(Night& night, const Floor& floor, const RunKey& key) {
    night.start(key, NightKind::shift);
    return {floor, draw_mind(night.tuning(), key.stream(Purpose::traits)),
            key.stream(Purpose::decisions)};
}

}  // namespace aislelab
