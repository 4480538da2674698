#include "simcore/world/landmarks.h"

#include <algorithm>
#include <optional>

#include "simcore/world/route_search.h"

namespace aislelab {
namespace {

constexpr int waypoint_reach = 7;  // squares: about as far as a sprint goes in two seconds
constexpr std::size_t most_waypoints = 24;
constexpr std::size_t fewest_waypoints = 8;
constexpr int openness_reach = 6;

/// Appends the waypoints for `origin`: the nearest corners, then the furthest plain squares.
void add_waypoints(const Grid& grid, RouteSearch& search, Square origin, std::vector<Square>& out) {
    search.restart(Mover::player, origin);
    const std::vector<Square> near = search.squares_within(waypoint_reach * straight_cost);
    const std::size_t first = out.size();
    for (const Square square : std::span(near).subspan(1)) {
        if (out.size() - first < most_waypoints && is_corner_of_cover(grid, square)) {
            out.push_back(square);
        }
    }
    // Always some open ground too: the way out is not always past a corner.
    const std::size_t corners = out.size() - first;
    const std::size_t wanted =
        std::max<std::size_t>(fewest_waypoints - std::min(corners, fewest_waypoints), 4);
    const std::size_t outer_half = near.size() / 2;
    const std::size_t count = std::min(wanted, outer_half);
    for (std::size_t i = 0; i < count; ++i) {
        out.push_back(near[near.size() - 1 - i * outer_half / count]);
    }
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

Landmarks::Landmarks(const Grid& grid, const SightMasks& sight) : openness_(grid.size()) {
    RouteSearch search(grid);
    std::vector<bool> visited(grid.size());
    for (Square square = 0; square < grid.size(); ++square) {
        first_waypoint_.push_back(waypoints_.size());
        if (grid.crosses(Mover::player, square)) {
            add_waypoints(grid, search, square, waypoints_);
            openness_[square] = openness_of(grid, sight, square);
        } else if (grid.contains(grid.coord(square)) && !visited[square]) {
            if (const std::optional<Loop> loop = loop_around(grid, square, visited)) {
                loops_.push_back(*loop);
            }
        }
    }
    first_waypoint_.push_back(waypoints_.size());
}

}  // namespace aislelab
