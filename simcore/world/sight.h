#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "simcore/base/method.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// The offset after step i of the n steps that lead to `offset`.
inline Coord walk_step(Coord offset, int i, int n) {
    const auto along = [&](int delta) {
        const int distance = (2 * i * std::abs(delta) + n) / (2 * n);
        return delta < 0 ? -distance : distance;
    };
    return {along(offset.column), along(offset.row)};
}

inline int walk_length(Coord offset) {
    return std::max(std::abs(offset.column), std::abs(offset.row));
}

/// Calls `visit(Square)` for the squares of the sight walk that lie between its ends.
template <typename Visit>
void for_each_between(const Grid& grid, Square from, Square to, const Visit& visit) {
    const Coord origin = grid.coord(from);
    const Coord offset{grid.coord(to).column - origin.column, grid.coord(to).row - origin.row};
    for (int i = 1, n = walk_length(offset); i < n; ++i) {
        const Coord at = walk_step(offset, i, n);
        visit(grid.square({origin.column + at.column, origin.row + at.row}));
    }
}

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

/// How one square lies from another.
class Offset {
public:
    /// Squares further apart than this in either axis are not in each other's masks.
    static constexpr int reach = 15;

    Offset() = default;
    Offset(Coord apart, bool use_masks);

    /// The largest offset that a range covers, between the centres of squares.
    static Offset limit_of(double metres, double square_area);

    /// In squares.
    [[nodiscard]] int length_squared() const { return static_cast<int>(packed_ >> 11U); }
    [[nodiscard]] bool is_within(Offset limit) const { return packed_ <= limit.packed_; }
    [[nodiscard]] bool in_mask() const { return (packed_ & beyond_mask) == 0; }
    [[nodiscard]] unsigned mask_row() const { return (packed_ >> 5U) & 31U; }
    [[nodiscard]] unsigned mask_column() const { return packed_ & 31U; }

private:
    static constexpr std::uint32_t beyond_mask = 1U << 10U;

    std::uint32_t packed_ = 0;
};

/// The answers of walk_sight() around every square, one bit each.
class SightMasks {
public:
    static constexpr int reach = Offset::reach;
    using Mask = std::array<std::uint32_t, 2 * reach + 2>;

    /// The way to ask. It is a few pointers, so that a hot loop can have its own copy.
    class Lines {
    public:
        explicit Lines(const SightMasks& owner)
            : owner_(&owner),
              places_(owner.places_.data()),
              offsets_(&owner.offsets_[owner.offsets_.size() / 2]),
              masks_(owner.masks_.data()) {}

        [[nodiscard]] Offset offset(Square from, Square to) const {
            return offsets_[places_[to] - places_[from]];
        }

        /// `from` must be a square that some body may cross.
        [[nodiscard]] bool clear(Square from, Square to, Offset apart) const {
            if (!apart.in_mask()) [[unlikely]] {
                return owner_->walk(from, to);
            }
            return (masks_[from][apart.mask_row()] & (1U << apart.mask_column())) != 0;
        }
        [[nodiscard]] bool clear(Square from, Square to) const {
            return clear(from, to, offset(from, to));
        }

    private:
        const SightMasks* owner_;
        const std::ptrdiff_t* places_;
        const Offset* offsets_;
        const Mask* masks_;
    };

    /// Keeps a reference to the grid. The plain method keeps no masks, and walks every line.
    SightMasks(const Grid& grid, bool seal_diagonals, Method method = Method::quick);

    [[nodiscard]] bool clear(Square from, Square to) const { return Lines(*this).clear(from, to); }

private:
    [[nodiscard, gnu::pure, gnu::cold, gnu::noinline]] bool walk(Square from, Square to) const;

    const Grid* grid_;
    bool seal_diagonals_;
    /// Each square's index in a grid twice as wide, where a difference stands for one offset.
    std::vector<std::ptrdiff_t> places_;
    std::vector<Offset> offsets_;
    std::vector<Mask> masks_;
};

}  // namespace aislelab
