#include <set>

#include <gmock/gmock.h>

#include "tests/support/floors.h"

namespace aislelab {
namespace {

std::set<Square> ends_drawn(const Floor& floor, Square from, int shunned) {
    Random random(1);
    QuickDraws draws(random);
    std::set<Square> ends;
    for (int draw = 0; draw < 600; ++draw) {
        const Landmarks::Leg leg = floor.landmarks().draw_leg(from, shunned, draws);
        ends.insert(leg.end);
        if (leg.end != no_square) {
            EXPECT_EQ(leg.back, floor.route(Mover::player, leg.end, from));
        }
    }
    return ends;
}

Floor floor_of_rows(int width, const std::string& letters) {
    Layout layout;
    layout.width = width;
    layout.height = static_cast<int>(letters.size()) / width;
    layout.letters = letters;
    return floor_of(layout);
}

TEST(Landmarks, LegsAreDrawnFromAllOfASquaresWaypoints) {
    Random random(3);
    const Floor floor = floor_of(scattered_layout(random, 14, 12, 0.3));
    for (Square square = 0; square < floor.grid().size(); ++square) {
        const std::span<const Square> nearby = floor.landmarks().waypoints_near(square);
        EXPECT_EQ(
            ends_drawn(floor, square, Route::arrived),
            nearby.empty() ? std::set{no_square} : std::set<Square>(nearby.begin(), nearby.end()));
    }
}

TEST(Landmarks, ALegDoesNotTurnBackWhereThereIsAnotherWay) {
    constexpr int east = 0;
    constexpr int west = 2;
    const Floor corridor = floor_of_rows(15, std::string(15, '.'));
    const Square middle = corridor.grid().square({7, 0});
    EXPECT_THAT(ends_drawn(corridor, middle, west), testing::Each(testing::Gt(middle)));
    EXPECT_THAT(ends_drawn(corridor, middle, east), testing::Each(testing::Lt(middle)));

    const Square dead_end = corridor.grid().square({14, 0});
    EXPECT_EQ(ends_drawn(corridor, dead_end, west), ends_drawn(corridor, dead_end, Route::arrived));
}

}  // namespace
}  // namespace aislelab
