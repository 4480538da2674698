#pragma once

#include <cstdint>
#include <string>

#include "simcore/formats/layouts/drawing/shape.h"

// From shapes to squares.
namespace aislelab {

/// A grid of squares laid over a level.
struct SquareFrame {
    /// In the level's units: the top left corner, and the size of a square.
    Vec2 origin;
    Vec2 square;
    int width = 0;
    int height = 0;

    /// In squares from the top left, with the rounding of sines taken off, so that an edge that is
    /// on a boundary stays on it.
    [[nodiscard]] Vec2 in_squares(Vec2 point) const;
    /// The square that holds the point, which may be off the grid.
    [[nodiscard]] Coord square_of(Vec2 point) const;
    [[nodiscard]] Vec2 point_at(Vec2 squares) const {
        return {origin.x + squares.x * square.x, origin.y + squares.y * square.y};
    }
    [[nodiscard]] Vec2 centre(Coord at) const { return point_at({at.column + 0.5, at.row + 0.5}); }
    [[nodiscard]] Box box() const { return {origin, point_at({1.0 * width, 1.0 * height})}; }
    [[nodiscard]] bool contains(Coord at) const {
        return at.column >= 0 && at.column < width && at.row >= 0 && at.row < height;
    }
    [[nodiscard]] int index(Coord at) const { return at.row * width + at.column; }
    [[nodiscard]] Coord coord(int index) const { return {index % width, index / width}; }
    [[nodiscard]] int size() const { return width * height; }
};

/// Bounds the time that a level takes to draw.
class DrawingBudget {
public:
    explicit DrawingBudget(std::string file) : file_(std::move(file)) {}

    /// Throws InputError past the limit.
    void spend(std::size_t work);

private:
    std::string file_;
    std::int64_t spent_ = 0;
};

/// Squares side by side in a row, from `first` to before `end`.
struct SquareRun {
    int row = 0;
    int first = 0;
    int end = 0;

    friend auto operator<=>(const SquareRun&, const SquareRun&) = default;
};

enum class Coverage : std::uint8_t {
    /// The squares whose centres are inside.
    centres,
    /// The same; but a line is sealed, and a shape that has no square takes that of its own middle.
    at_least_one,
    /// With enough more that no step and no line of sight passes through the shape, however thin.
    sealed,
};

/// In reading order, and only those in the frame.
std::vector<SquareRun> squares_under(const Shape& shape, const SquareFrame& frame,
                                     Coverage coverage, DrawingBudget& budget);

}  // namespace aislelab
