#include "simcore/bots/whereabouts.h"

#include <gtest/gtest.h>

#include "tests/support/floors.h"

namespace aislelab {
namespace {

/// A guard that was seen once, walking east at 2 m/s in the middle of a corridor of 21 squares.
class WhereaboutsTest : public testing::Test {
protected:
    WhereaboutsTest() {
        mind.traits.routes_imagined = 32;
        whereabouts.see({.position = floor.centre(floor.grid().square({10, 0})),
                         .facing = {1, 0},
                         .velocity = {2, 0}},
                        0, 0, true);
    }

    /// Of the courses after this many seconds, in which those west of a column are ruled out.
    double total_chance(int seconds, int least_column) {
        double total = 0;
        for (int second = 1; second <= seconds; ++second) {
            whereabouts.track(second, 1, [&](const GuardCourse& course) {
                return floor.grid().coord(course.visit.square).column < least_column;
            });
        }
        whereabouts.track(seconds, 0, [&](const GuardCourse& course) {
            total += course.chance;
            return false;
        });
        return total;
    }

    Floor floor = floor_of({"corridor", 21, 1, std::string(21, '.'), {}});
    Tuning tuning = shipped_game().resolve(1, "expert");
    Mind mind;
    PlayerModel player{floor, tuning};
    HunterModel model{player, mind, tuning};
    Patrol patrol{floor, model};
    Whereabouts whereabouts{floor, mind, model, patrol};
};

TEST_F(WhereaboutsTest, ACourseThatIsRuledOutLeavesItsChanceToTheOthers) {
    // Those that turned back early would have passed the start again by now.
    EXPECT_NEAR(total_chance(12, 10), 1, 0.05);
}

TEST_F(WhereaboutsTest, AnImaginedRoundIsWalkedAgainAndAgain) {
    const double after_some_laps = total_chance(200, 0);
    EXPECT_GT(whereabouts.likeliest()->stops_repeated, 0);
    EXPECT_EQ(whereabouts.likeliest()->stop_count, 2);
    EXPECT_DOUBLE_EQ(total_chance(400, 0), after_some_laps);
}

}  // namespace
}  // namespace aislelab
