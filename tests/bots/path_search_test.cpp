#include "simcore/bots/path_search.h"

#include <gtest/gtest.h>

#include "simcore/formats/game/game_file.h"
#include "tests/support/floors.h"

namespace aislelab {
namespace {

/// The way along a corridor of 21 squares, past a camera in the middle that looks back down it.
class PathSearchTest : public testing::Test {
protected:
    PathSearchTest() {
        now.square = floor.grid().square({0, 0});
        now.position = floor.centre(now.square);
        known.start(true, false);
        camera.start(0, false);
        camera.know_camera(floor.grid().square({10, 0}), 180);
        camera.renew(0, 30, 1);
        threats.begin(0, {}, 1);
        threats.add(camera, model, now.position);
    }

    TimedPath find(double limit) {
        TimedPath path;
        search.find(journey, path, limit);
        return path;
    }

    Floor floor = floor_of({"corridor", 21, 1, std::string(21, '.'), {}});
    Tuning tuning = load_game("harbor-siege").resolve(1, "expert");
    Mind mind = draw_mind(tuning, {}, {});
    Terrain terrain{floor, tuning};
    Surroundings bare = SenseTables::bare(terrain, tuning);
    SenseTables tables{floor};
    PlayerModel player{floor, tuning};
    HunterModel model{player, mind, tuning};
    KnownLayout known{terrain, player};
    Forecast camera{floor, mind, model};
    ThreatMap threats{known, mind, tables, bare};
    PathSearch search{player, known, threats};
    Observation now;
    Journey journey{.now = &now,
                    .errand = {.square = floor.grid().square({20, 0}), .is_last = true},
                    .risk_cost = 10,
                    .risk_accepted = for_good,
                    .breadth = 100};
};

TEST_F(PathSearchTest, ALimitAboveTheBestCostChangesNothing) {
    const TimedPath best = find(for_good);
    const TimedPath limited = find(best.cost + 0.001);
    EXPECT_EQ(limited.cost, best.cost);
    EXPECT_EQ(limited.steps.size(), best.steps.size());
}

TEST_F(PathSearchTest, GivesUpWhereTheRiskTakesEveryWayPastTheLimit) {
    const double clear_way = search.least_cost(journey);
    ASSERT_GT(find(for_good).cost, clear_way + 10);
    const TimedPath path = find(clear_way + 5);
    EXPECT_TRUE(path.steps.empty());
    EXPECT_EQ(path.cost, for_good);
}

}  // namespace
}  // namespace aislelab
