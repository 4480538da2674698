#include <gmock/gmock.h>

#include "tests/support/floors.h"

namespace aislelab {
namespace {

bool is_opaque(char letter) {
    return letter == '#' || letter == 'S' || letter == 'F' || letter == 'T';
}

/// The rule in other words: each step is the nearest square to the line, halves away from the
/// start.
bool sight_by_rounding(const Layout& layout, Coord from, Coord to) {
    const double dx = to.column - from.column;
    const double dy = to.row - from.row;
    const double n = std::max(std::abs(dx), std::abs(dy));
    for (int i = 1; i < n; ++i) {
        if (is_opaque(layout.letter({from.column + static_cast<int>(std::lround(i * dx / n)),
                                     from.row + static_cast<int>(std::lround(i * dy / n))}))) {
            return false;
        }
    }
    return true;
}

TEST(SightWalk, FollowsTheFormulaOnRandomPlans) {
    Random random(1);
    for (int plan = 0; plan < 6; ++plan) {
        const Layout layout = scattered_layout(random, 17 - plan, 7 + plan, 0.4);
        const Grid grid(layout, shipped_game().fixtures(1));
        const std::vector<Coord> coords = coords_of(layout);
        for (const Coord from : coords) {
            for (const Coord to : coords) {
                ASSERT_EQ(walk_sight(grid, grid.square(from), grid.square(to), false),
                          sight_by_rounding(layout, from, to))
                    << layout.letters << " " << grid.square(from) << " " << grid.square(to);
            }
        }
    }
}

TEST(SightWalk, SealingNeedsBothSquaresBesideTheDiagonal) {
    const auto clear = [](const std::string& letters) {
        const Grid grid({"corner", 2, 2, letters}, shipped_game().fixtures(1));
        return walk_sight(grid, grid.square({0, 0}), grid.square({1, 1}), true);
    };
    EXPECT_FALSE(clear(".SS."));
    EXPECT_TRUE(clear(".S.."));
    EXPECT_TRUE(clear("..S."));
    EXPECT_TRUE(clear(".SP."));
}

TEST(SightMasks, EqualTheWalkWithinAndPastTheirReach) {
    constexpr int long_side = SightMasks::reach + 6;
    Random random(2);
    for (const auto& [width, height, clutter] : {std::tuple{long_side, long_side, 0.2},
                                                 {long_side, 6, 0.6},
                                                 {6, long_side, 0.6},
                                                 {12, 12, 0.9},
                                                 {1, 1, 0.0}}) {
        const Layout layout = scattered_layout(random, width, height, clutter);
        const Grid grid(layout, shipped_game().fixtures(1));
        const std::vector<Coord> coords = coords_of(layout);
        for (const bool sealed : {false, true}) {
            const SightMasks masks(grid, sealed);
            for (const Coord viewer : coords) {
                if (is_opaque(layout.letter(viewer))) {
                    continue;
                }
                for (const Coord target : coords) {
                    const Square from = grid.square(viewer);
                    const Square to = grid.square(target);
                    ASSERT_EQ(masks.clear(from, to), walk_sight(grid, from, to, sealed))
                        << layout.letters << " " << from << " " << to << " " << sealed;
                }
            }
        }
    }
}

}  // namespace
}  // namespace aislelab
