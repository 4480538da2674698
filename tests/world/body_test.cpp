#include "simcore/world/body.h"

#include <gtest/gtest.h>

#include "tests/support/floors.h"

namespace aislelab {
namespace {

TEST(Body, AClearRunEndsJustShortOfTheSquaresEdgeOrTheLegsEnd) {
    Random random(4);
    const Floor floor = floor_of(scattered_layout(random, 12, 12, 0.2));
    const auto anywhere = [&] { return Vec2{random.between(0, 24), random.between(0, 24)}; };
    int tried = 0;
    for (int draw = 0; draw < 5000; ++draw) {
        const Vec2 start = anywhere();
        const Square goal = floor.open_square_at(Mover::player, anywhere());
        if (goal == no_square || floor.open_square_at(Mover::player, start) == no_square) {
            continue;
        }
        Body body(floor, Mover::player, start);
        if (!body.aim(floor, goal) || body.clear_strides(floor, 0.01) <= 0) {
            continue;
        }
        ++tried;
        const Vec2 end = start + body.heading() * (0.01 * body.clear_strides(floor, 0.01));
        ASSERT_EQ(floor.square_at(end), body.square()) << draw;
        const Vec2 off_centre = end - floor.centre(body.square());
        const double from_centre = std::max(std::abs(off_centre.x), std::abs(off_centre.y));
        ASSERT_NEAR(from_centre, goal == body.square() ? 0 : 1, 0.003) << draw;
    }
    EXPECT_GT(tried, 2000);
}

}  // namespace
}  // namespace aislelab
