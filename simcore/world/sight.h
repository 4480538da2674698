#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "simcore/world/grid.h"

namespace aislelab {

/// The rule itself: walks whole squares from `from` to `to` and reports whether none between them
/// blocks sight. It is not symmetric, and it slips between diagonal neighbours unless they are
/// sealed.
bool walk_sight(const Grid& grid, Square from, Square to, bool seal_diagonals);

/// The same walk, laid out for drawing.
struct SightTrace {
    /// The squares passed, from the viewer's own.
    std::vector<Square> passed;
    /// What stopped the walk; no_square if nothing did.
    Square blocker = no_square;
};
SightTrace trace_sight(const Grid& grid, Square from, Square to, bool seal_diagonals);

/// The answers of walk_sight() around every square, one bit each.
class SightMasks {
public:
    /// Squares further apart than this in either axis are walked instead.
    static constexpr int reach = 15;
    using Mask = std::array<std::uint32_t, 2 * reach + 2>;

    /// Keeps a reference to the grid.
    SightMasks(const Grid& grid, bool seal_diagonals);

    /// `from` must be a square that some body may cross.
    [[nodiscard]] bool clear(Square from, Square to) const {
        const Coord a = grid_->coord(from);
        const Coord b = grid_->coord(to);
        const auto x = static_cast<unsigned>(b.column - a.column + reach);
        const auto y = static_cast<unsigned>(b.row - a.row + reach);
        if (x > 2 * reach || y > 2 * reach) [[unlikely]] {
            return walk_sight(*grid_, from, to, seal_diagonals_);
        }
        return ((masks_[from][y] >> x) & 1U) != 0;
    }

private:
    [[nodiscard]] Mask mask_around(Square viewer) const;

    const Grid* grid_;
    bool seal_diagonals_;
    std::vector<Mask> masks_;
};

}  // namespace aislelab
