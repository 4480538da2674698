#include "simcore/world/body.h"

#include <gtest/gtest.h>

#include "tests/support/floors.h"

namespace aislelab {
namespace {

TEST(Body, ClearStridesEndOneShortOfAnotherSquareOrOfTheGoal) {
    Random random(4);
    const Floor floor = floor_of(scattered_layout(random, 12, 12, 0.2));
    const auto anywhere = [&] { return Vec2{random.between(0, 24), random.between(0, 24)}; };
    int tried = 0;
    for (int draw = 0; draw < 5000; ++draw) {
        const Vec2 start = draw % 4 == 0 ? Vec2{1.0 + 2 * random.below(12), 7} : anywhere();
        const Square goal = floor.open_square_at(Mover::player, anywhere());
        if (goal == no_square || floor.open_square_at(Mover::player, start) == no_square) {
            continue;
        }
        Body body(floor, Mover::player, start);
        if (!body.aim(floor, goal)) {
            continue;
        }
        ++tried;
        // Half of the strides divide the square evenly, and so may end on its edge.
        const double stride = draw % 2 == 0 ? 0.125 : random.between(0.01, 0.5);
        Body glided = body;
        const int strides = body.clear_strides(floor, stride, 1000);
        glided.glide(body.velocity(floor, stride) * strides);
        for (int taken = 0; taken < strides; ++taken) {
            body.follow_route(floor, goal, stride);
        }
        ASSERT_EQ(body.position(), glided.position()) << draw;
        ASSERT_EQ(body.square(), glided.square()) << draw;
        body.follow_route(floor, goal, stride);
        ASSERT_TRUE(body.square() != glided.square() ||
                    length(body.position() - floor.centre(goal)) < 1e-6)
            << draw;
    }
    EXPECT_GT(tried, 2000);
}

}  // namespace
}  // namespace aislelab
