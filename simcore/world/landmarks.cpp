#include "simcore/world/landmarks.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "simcore/base/limits.h"

namespace aislelab {
namespace {

constexpr int waypoint_reach = 7;  // squares: about as far as a sprint goes in two seconds
static_assert(waypoint_reach * std::max(straight_cost, limits::plan_side + 3) < 1 << 13,
              "A leg must fit a PackedLeg");
constexpr std::size_t most_waypoints = 24;
constexpr std::size_t fewest_waypoints = 8;
constexpr int openness_reach = 6;

/// Each step's place among the eight compass directions, in turning order.
constexpr std::array<int, 8> compass_points{0, 2, 4, 6, 1, 3, 5, 7};

/// The nearest corners, then the furthest plain squares. It leaves `search` on `origin`.
std::vector<Square> waypoints_for(const Grid& grid, RouteSearch& search, Square origin) {
    search.restart(Mover::player, origin);
    const std::vector<Square> nearby = search.squares_within(waypoint_reach * straight_cost);
    std::vector<Square> out;
    for (const Square square : std::span(nearby).subspan(1)) {
        if (out.size() < most_waypoints && is_corner_of_cover(grid, square)) {
            out.push_back(square);
        }
    }
    // Always some open ground too: the way out is not always past a corner.
    const std::size_t corners = out.size();
    const std::size_t wanted =
        std::max<std::size_t>(fewest_waypoints - std::min(corners, fewest_waypoints), 4);
    const std::size_t outer_half = nearby.size() / 2;
    const std::size_t count = std::min(wanted, outer_half);
    for (std::size_t i = 0; i < count; ++i) {
        out.push_back(nearby[nearby.size() - 1 - i * outer_half / count]);
    }
    return out;
}

/// The compass point at which the way from the search's goal to `square` sets off.
int point_of_departure(const Grid& grid, RouteSearch& search, Square square) {
    int step = 0;
    for (Route back = search.route_from(square); back.has_step();
         back = search.route_from(square)) {
        step = back.step();
        square = grid.neighbour(square, step);
    }
    return (compass_points[step] + 4) % 8;
}

float openness_of(const Grid& grid, const SightMasks& sight, Square square) {
    int viewers = 0;
    grid.for_each_near(square, openness_reach, [&](Square other) {
        viewers +=
            static_cast<int>(grid.crosses(Mover::hunter, other) && sight.clear(other, square));
    });
    return static_cast<float>(viewers) / ((2 * openness_reach + 1) * (2 * openness_reach + 1));
}

/// Floods the closed squares joined to `seed`, and gives the loop around them if they stand free.
std::optional<Loop> loop_around(const Grid& grid, Square seed, std::vector<bool>& visited) {
    Coord low = grid.coord(seed);
    Coord high = low;
    std::vector<Square> pending{seed};
    visited[seed] = true;
    while (!pending.empty()) {
        const Square square = pending.back();
        pending.pop_back();
        const Coord at = grid.coord(square);
        low = {std::min(low.column, at.column), std::min(low.row, at.row)};
        high = {std::max(high.column, at.column), std::max(high.row, at.row)};
        for (int step = 0; step < 8; ++step) {
            const Square next = grid.neighbour(square, step);
            if (grid.contains(grid.coord(next)) && !visited[next] &&
                !grid.crosses(Mover::player, next)) {
                visited[next] = true;
                pending.push_back(next);
            }
        }
    }
    const Loop loop{
        grid.square({low.column - 1, low.row - 1}), grid.square({high.column + 1, low.row - 1}),
        grid.square({high.column + 1, high.row + 1}), grid.square({low.column - 1, high.row + 1})};
    const bool free = std::ranges::all_of(
        loop, [&](Square corner) { return grid.crosses(Mover::player, corner); });
    return free ? std::optional(loop) : std::nullopt;
}

}  // namespace

bool is_corner_of_cover(const Grid& grid, Square square) {
    for (int step = 4; step < 8; ++step) {
        // Diagonal step 4 + i lies between straight steps i and i + 1.
        if (grid.blocks_sight(grid.neighbour(square, step)) &&
            grid.can_step(Mover::player, square, step - 4) &&
            grid.can_step(Mover::player, square, (step - 3) % 4)) {
            return true;
        }
    }
    return false;
}

Landmarks::Landmarks(const Grid& grid, const SightMasks& sight)
    : fans_(grid.size()), openness_(grid.size()) {
    // Room that is never written to takes no memory, and growing would take twice the room.
    waypoints_.reserve(fans_.size() * (most_waypoints + fewest_waypoints));
    legs_.reserve(waypoints_.capacity());
    RouteSearch search(grid);
    std::vector<bool> visited(grid.size());
    for (Square square = 0; square < grid.size(); ++square) {
        if (grid.crosses(Mover::player, square)) {
            add_fan(grid, search, square);
            openness_[square] = openness_of(grid, sight, square);
        } else if (grid.contains(grid.coord(square)) && !visited[square]) {
            if (const std::optional<Loop> loop = loop_around(grid, square, visited)) {
                loops_.push_back(*loop);
            }
        }
    }
}

void Landmarks::add_fan(const Grid& grid, RouteSearch& search, Square origin) {
    std::vector<std::pair<int, Square>> by_point;
    for (const Square square : waypoints_for(grid, search, origin)) {
        by_point.emplace_back(point_of_departure(grid, search, square), square);
    }
    std::ranges::sort(by_point);
    Fan& fan = fans_[origin];
    fan.first = waypoints_.size();
    fan.count = by_point.size();
    fan.arcs.fill({0, fan.count});
    // How many set off before each point, counted twice round the compass.
    std::array<int, 17> before{};
    for (const auto& [point, square] : by_point) {
        waypoints_.push_back(square);
        const Route back = search.route_from(square);
        legs_.push_back({square - origin, back.cost(), back.step()});
        ++before[point + 1];
        ++before[point + 9];
    }
    std::partial_sum(before.begin(), before.end(), before.begin());
    for (int step = 0; step < Route::arrived; ++step) {
        const int first = (compass_points[step] + 2) % 8;
        if (const int count = before[first + 5] - before[first]; count > 0) {
            fan.arcs[step] = {static_cast<std::uint8_t>(before[first]),
                              static_cast<std::uint8_t>(count)};
        }
    }
}

}  // namespace aislelab
