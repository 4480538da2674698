#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "simcore/world/layout.h"

namespace aislelab {

/// Index of a square in a Grid.
using Square = std::int32_t;
inline constexpr Square no_square = -1;

enum class Mover : std::uint8_t { player, hunter };

/// The eight steps, in the order that breaks ties between routes: straight ones first.
inline constexpr std::array<Coord, 8> steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool is_diagonal(int step) {
    return step >= 4;
}

struct Markers {
    std::vector<Square> starts;
    /// Those marked on the plan, in reading order, then the other posts.
    std::vector<Square> hunters;
    std::vector<Square> exits;
    std::vector<Square> items;
    std::vector<Square> scanners;
    std::vector<Square> cans;
};

/// A layout with its fixtures looked up. A ring of wall surrounds it, so that every square of the
/// plan has eight neighbours.
class Grid {
public:
    /// Throws InputError for a letter that is neither a fixture nor a marker.
    Grid(const Layout& layout, std::span<const Fixture> fixtures);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// The number of squares, the ring included.
    [[nodiscard]] int size() const { return static_cast<int>(squares_.size()); }

    [[nodiscard]] bool contains(Coord at) const {
        return at.column >= 0 && at.column < width_ && at.row >= 0 && at.row < height_;
    }
    [[nodiscard]] Square square(Coord at) const {
        return (at.row + 1) * (width_ + 2) + at.column + 1;
    }
    [[nodiscard]] Coord coord(Square square) const {
        return {squares_[square].column, squares_[square].row};
    }
    /// By square, in squares from the top left corner of the plan.
    [[nodiscard]] std::span<const Vec2> centres() const { return centres_; }
    [[nodiscard]] Square neighbour(Square square, int step) const {
        return square + offsets_[step];
    }

    [[nodiscard]] char letter(Square square) const { return squares_[square].letter; }
    [[nodiscard]] bool blocks_sight(Square square) const { return squares_[square].blocks_sight; }
    [[nodiscard]] bool crosses(Mover mover, Square square) const {
        return ((squares_[square].crossed_by >> static_cast<unsigned>(mover)) & 1U) != 0;
    }

    /// Whether the mover may take this step. A diagonal needs both squares beside it open.
    [[nodiscard]] bool can_step(Mover mover, Square from, int step) const {
        return ((open_steps(mover, from) >> static_cast<unsigned>(step)) & 1U) != 0;
    }

    /// Bit i is set when step i is allowed.
    [[nodiscard]] unsigned open_steps(Mover mover, Square from) const {
        return squares_[from].open_steps[static_cast<std::size_t>(mover)];
    }

    /// Calls `visit(Square)` for the plan's squares up to `reach` from `centre` in both axes, row
    /// by row.
    template <typename Visit>
    void for_each_near(Square centre, int reach, const Visit& visit) const {
        const Coord at = coord(centre);
        const int last_row = std::min(at.row + reach, height_ - 1);
        const int first_column = std::max(at.column - reach, 0);
        const int last_column = std::min(at.column + reach, width_ - 1);
        for (int row = std::max(at.row - reach, 0); row <= last_row; ++row) {
            const Square last = square({last_column, row});
            for (Square each = square({first_column, row}); each <= last; ++each) {
                visit(each);
            }
        }
    }

    [[nodiscard]] const Markers& markers() const { return markers_; }
    [[nodiscard]] const PlanParts& parts() const { return parts_; }
    [[nodiscard]] std::span<const Fixture> fixtures() const { return fixtures_; }

    /// Of the hunter with this index in markers(); null for one that is only a marker.
    [[nodiscard]] const Post* post(int hunter) const;

private:
    struct SquareFacts {
        std::int16_t column = 0;
        std::int16_t row = 0;
        std::array<std::uint8_t, 2> open_steps{};
        char letter = '#';
        std::uint8_t crossed_by : 2 = 0;
        bool blocks_sight : 1 = true;
    };

    void place(Coord at, char letter, std::span<const Fixture> fixtures);
    void link(Mover mover, Square square);

    int width_;
    int height_;
    std::array<int, 8> offsets_{};
    std::vector<SquareFacts> squares_;
    std::vector<Vec2> centres_;
    Markers markers_;
    PlanParts parts_;
    std::vector<Fixture> fixtures_;
};

}  // namespace aislelab
