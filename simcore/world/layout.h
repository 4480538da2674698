#pragma once

#include <string>
#include <string_view>

#include "simcore/world/plan_parts.h"

namespace aislelab {

/// A kind of square. Under grid occlusion cover comes from `blocks_sight`, and under rays from
/// height.
struct Fixture {
    std::string name;
    char letter = '.';
    bool player_crosses = false;
    bool hunter_crosses = false;
    bool blocks_sight = false;
    double height = 0;
    /// The share of sight that gets through where it would block.
    double see_through = 0;
    /// The ambient level beside it, in decibels.
    double hum = 0;

    friend bool operator==(const Fixture&, const Fixture&) = default;
};

/// Letters that stand on floor and mark a place.
namespace marker {
inline constexpr char start = '@';
inline constexpr char hunter = 'E';
inline constexpr char exit = 'X';
inline constexpr char item = '*';
inline constexpr char scanner = '$';
inline constexpr char cans = 'K';
inline constexpr std::string_view all = "@EX*$K";
}  // namespace marker

/// What reading a plan's file found out. It is not stored, and takes no part in comparisons.
struct ImportRecord {
    /// In the file's own coordinates: the top left of the plan, and the size of a square.
    Vec2 origin = {};
    Vec2 square = {1, 1};
    /// The file, then those that it links to.
    std::vector<std::string> files = {};
    /// Whatever may bear on play and is not in the plan.
    std::vector<std::string> left_out = {};
    /// Choices that the reader made.
    std::vector<std::string> notes = {};

    [[nodiscard]] Vec2 centre(Coord at) const {
        return {origin.x + (at.column + 0.5) * square.x, origin.y + (at.row + 0.5) * square.y};
    }

    friend bool operator==(const ImportRecord& /*a*/, const ImportRecord& /*b*/) { return true; }
};

/// A floor plan as drawn: one letter a square, row by row.
struct Layout {
    std::string name;
    int width = 0;
    int height = 0;
    std::string letters;
    PlanParts parts = {};
    ImportRecord imported = {};

    [[nodiscard]] bool contains(Coord at) const {
        return at.column >= 0 && at.column < width && at.row >= 0 && at.row < height;
    }

    [[nodiscard]] char letter(Coord at) const { return letters[at.row * width + at.column]; }

    [[nodiscard]] char mark(PlanLayer layer, Coord at) const {
        const std::string& marks = parts.layer(layer);
        return marks.empty() ? unpainted : marks[at.row * width + at.column];
    }

    friend bool operator==(const Layout&, const Layout&) = default;
};

}  // namespace aislelab
