#include "simcore/bots/errands.h"

#include <algorithm>

#include "simcore/base/limits.h"

namespace aislelab {
namespace {

/// Goes to the nearest of `squares`, adds the way to `metres`, and returns its index.
std::size_t visit_nearest(const Floor& floor, std::span<const Square> squares, Square& at,
                          double& metres) {
    const auto nearest = std::ranges::min_element(
        squares, {}, [&](Square square) { return floor.route(Mover::player, at, square).cost(); });
    metres += floor.metres(floor.route(Mover::player, at, *nearest));
    at = *nearest;
    return nearest - squares.begin();
}

/// The rest of the night after an errand at `at`, always going to the nearest thing next.
double rest_of_trip(const Floor& floor, const Observation& now, Square at) {
    double metres = 0;
    if (!now.list.empty()) {
        std::array<Square, limits::items> list{};
        std::ranges::copy(now.list, list.begin());
        for (std::size_t left = now.list.size(); left > 0; --left) {
            list[visit_nearest(floor, std::span(list).first(left), at, metres)] = list[left - 1];
        }
        if (!floor.grid().markers().scanners.empty()) {
            visit_nearest(floor, floor.grid().markers().scanners, at, metres);
        }
    }
    if (!now.scanned) {
        visit_nearest(floor, floor.grid().markers().exits, at, metres);
    }
    return metres;
}

}  // namespace

void Errands::refresh(const Floor& floor, const Observation& now) {
    const Markers& markers = floor.grid().markers();
    std::span<const Square> squares = now.list;
    if (squares.empty()) {
        squares = now.scanned ? markers.exits : markers.scanners;
    }
    // Take the nearest few, in order of distance and then of square.
    std::pair<std::int32_t, Square> previous{-1, no_square};
    const std::pair<std::int32_t, Square> unreachable{Route().cost(), no_square};
    for (count_ = 0; count_ < options_.size(); ++count_) {
        auto next = unreachable;
        for (const Square square : squares) {
            const std::pair candidate{floor.route(Mover::player, now.square, square).cost(),
                                      square};
            next = candidate > previous ? std::min(next, candidate) : next;
        }
        if (next == unreachable) {
            break;
        }
        options_[count_] = {next.second, rest_of_trip(floor, now, next.second)};
        previous = next;
    }
}

void Errands::note_setback(Square square) {
    constexpr double setback_metres = 25;
    for (Errand& errand : std::span(options_).first(count_)) {
        errand.rest_of_trip += errand.square == square ? setback_metres : 0;
    }
}

const Errand& Errands::best_from(const Floor& floor, Square from) const {
    return *std::ranges::min_element(options(), {}, [&](const Errand& errand) {
        return floor.metres(floor.route(Mover::player, from, errand.square)) + errand.rest_of_trip;
    });
}

}  // namespace aislelab
