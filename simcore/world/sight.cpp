#include "simcore/world/sight.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace aislelab {
namespace {

constexpr int mask_reach = SightMasks::reach;
constexpr int mask_side = 2 * mask_reach + 1;

/// For each offset from a viewer, the offsets that an obstacle there hides.
struct Shadows {
    using Table = std::vector<SightMasks::Mask>;
    static constexpr std::size_t entries = std::size_t{mask_side} * mask_side;

    Table of_square = Table(entries);
    /// Sealed gaps in the 2 x 2 block whose top left is the offset, by the diagonal that they cut.
    Table of_falling_gap = Table(entries);
    Table of_rising_gap = Table(entries);

    static int index(Coord offset) {
        return (offset.row + mask_reach) * mask_side + offset.column + mask_reach;
    }

    Shadows() {
        for (int row = -mask_reach; row <= mask_reach; ++row) {
            for (int column = -mask_reach; column <= mask_reach; ++column) {
                add_walk({column, row});
            }
        }
    }

    void add_walk(Coord target) {
        const auto hide = [&](Table& table, Coord obstacle) {
            table[index(obstacle)][target.row + mask_reach] |=
                1U << static_cast<unsigned>(target.column + mask_reach);
        };
        const int n = walk_length(target);
        Coord previous;
        for (int i = 1; i <= n; ++i) {
            const Coord at = walk_step(target, i, n);
            if (i < n) {
                hide(of_square, at);
            }
            const int slope = (at.column - previous.column) * (at.row - previous.row);
            if (slope != 0) {
                hide(slope > 0 ? of_falling_gap : of_rising_gap,
                     {std::min(at.column, previous.column), std::min(at.row, previous.row)});
            }
            previous = at;
        }
    }
};

struct Obstacle {
    int column;
    const Shadows::Table* shadows;
};

/// By row, from left to right.
std::vector<std::vector<Obstacle>> obstacles_of(const Grid& grid, bool seal_diagonals,
                                                const Shadows& shadows) {
    const auto blocks = [&](int column, int row) {
        return grid.blocks_sight(grid.square({column, row}));
    };
    std::vector<std::vector<Obstacle>> rows(grid.height());
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            if (blocks(column, row)) {
                rows[row].push_back({column, &shadows.of_square});
            }
            if (seal_diagonals && blocks(column + 1, row) && blocks(column, row + 1)) {
                rows[row].push_back({column, &shadows.of_falling_gap});
            }
            if (seal_diagonals && blocks(column, row) && blocks(column + 1, row + 1)) {
                rows[row].push_back({column, &shadows.of_rising_gap});
            }
        }
    }
    return rows;
}

SightMasks::Mask mask_around(Coord viewer, const std::vector<std::vector<Obstacle>>& obstacles) {
    SightMasks::Mask hidden{};
    const int last_row = std::min(viewer.row + mask_reach, static_cast<int>(obstacles.size()) - 1);
    for (int row = std::max(viewer.row - mask_reach, 0); row <= last_row; ++row) {
        const std::vector<Obstacle>& in_row = obstacles[row];
        for (auto next = std::ranges::lower_bound(in_row, viewer.column - mask_reach, {},
                                                  &Obstacle::column);
             next != in_row.end() && next->column <= viewer.column + mask_reach; ++next) {
            const SightMasks::Mask& shadow =
                (*next->shadows)[Shadows::index({next->column - viewer.column, row - viewer.row})];
            for (std::size_t word = 0; word < hidden.size(); ++word) {
                hidden[word] |= shadow[word];
            }
        }
    }
    std::ranges::transform(hidden, hidden.begin(), std::bit_not());
    return hidden;
}

/// Calls `pass(Square)` for each square that sight gets to, and returns the one that stops it.
template <typename Pass>
Square first_blocker(const Grid& grid, Square from, Square to, bool seal_diagonals,
                     const Pass& pass) {
    const Coord origin = grid.coord(from);
    const Coord offset{grid.coord(to).column - origin.column, grid.coord(to).row - origin.row};
    const int n = walk_length(offset);
    const int across = grid.neighbour(0, offset.column < 0 ? 2 : 0);
    const int down = grid.neighbour(0, offset.row < 0 ? 3 : 1);
    // The remainders of walk_step()'s divisions.
    Coord left{n, n};
    const auto advance = [&](int& remainder, int delta, int stride) {
        remainder += 2 * std::abs(delta);
        const bool carries = remainder >= 2 * n;
        remainder -= carries ? 2 * n : 0;
        return carries ? stride : 0;
    };
    for (Square at = from; at != to;) {
        const Square beside = at + advance(left.column, offset.column, across);
        const Square below = at + advance(left.row, offset.row, down);
        const bool diagonal = beside != at && below != at;
        at = beside + below - at;
        if (at != to && grid.blocks_sight(at)) {
            return at;
        }
        if (seal_diagonals && diagonal && grid.blocks_sight(beside) && grid.blocks_sight(below)) {
            return beside;
        }
        pass(at);
    }
    return no_square;
}

}  // namespace

[[gnu::hot, gnu::noinline, gnu::flatten]] bool walk_sight(const Grid& grid, Square from, Square to,
                                                          bool seal_diagonals) {
    return first_blocker(grid, from, to, seal_diagonals, [](Square) {}) == no_square;
}

SightTrace trace_sight(const Grid& grid, Square from, Square to, bool seal_diagonals) {
    SightTrace trace{{from}};
    trace.blocker = first_blocker(grid, from, to, seal_diagonals,
                                  [&](Square square) { trace.passed.push_back(square); });
    return trace;
}

Offset::Offset(Coord apart, bool use_masks)
    : packed_(static_cast<std::uint32_t>(apart.column * apart.column + apart.row * apart.row)
              << 11U) {
    packed_ |=
        use_masks && walk_length(apart) <= mask_reach
            ? static_cast<std::uint32_t>((apart.row + mask_reach) * 32 + apart.column + mask_reach)
            : beyond_mask;
}

Offset Offset::limit_of(double metres, double square_area) {
    const Range range(metres);
    const double range_metres = metres + boundary_slack;
    constexpr int longest = 1 << 20;  // Past any plan's diagonal.
    int most =
        static_cast<int>(std::min<double>(range_metres * range_metres / square_area, longest)) + 1;
    while (!range.covers(most * square_area)) {
        --most;
    }
    Offset limit;
    limit.packed_ = (static_cast<std::uint32_t>(most + 1) << 11U) - 1;
    return limit;
}

SightMasks::SightMasks(const Grid& grid, bool seal_diagonals, Method method)
    : grid_(&grid),
      seal_diagonals_(seal_diagonals),
      masks_(method == Method::plain ? 0 : grid.size()) {
    // The ring of wall counts, too.
    const Coord most{grid.width() + 1, grid.height() + 1};
    for (int row = -most.row; row <= most.row; ++row) {
        for (int column = -most.column; column <= most.column; ++column) {
            offsets_.emplace_back(Coord{column, row}, method == Method::quick);
        }
    }
    for (Square square = 0; square < grid.size(); ++square) {
        places_.push_back(grid.coord(square).row * (2 * most.column + 1) +
                          grid.coord(square).column);
    }
    if (masks_.empty()) {
        return;
    }
    static const Shadows shadows;
    const std::vector<std::vector<Obstacle>> obstacles =
        obstacles_of(grid, seal_diagonals, shadows);
    for (Square square = 0; square < grid.size(); ++square) {
        if (grid.crosses(Mover::player, square) || grid.crosses(Mover::hunter, square)) {
            masks_[square] = mask_around(grid.coord(square), obstacles);
        }
    }
}

bool SightMasks::walk(Square from, Square to) const {
    return walk_sight(*grid_, from, to, seal_diagonals_);
}

}  // namespace aislelab
