#include "tests/support/floors.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

using testing::ElementsAre;

std::vector<double> axis_values(std::string_view text) {
    return parse_axis(shipped_game(), text).values;
}

TEST(Axis, ARangeIncludesItsEndAndHasNoBinaryNoise) {
    EXPECT_THAT(axis_values("gaze.slow_factor=0.2:0.3:0.025"),
                ElementsAre(0.2, 0.225, 0.25, 0.275, 0.3));
    EXPECT_THAT(axis_values("hunter.chase_range+=-0.3:0.1:0.1"),
                ElementsAre(-0.3, -0.2, -0.1, 0, 0.1));
    EXPECT_THAT(axis_values("player.stamina=1:4:2"), ElementsAre(1, 3));
    EXPECT_THAT(axis_values("player.stamina=8, 1, 2"), ElementsAre(8, 1, 2));
    EXPECT_THAT(axis_values("bot.can_gaze=false,true"), ElementsAre(0, 1));
}

TEST(Axis, RefusesWhatCannotBeSwept) {
    EXPECT_REFUSED(axis_values("player.stamina=1:4:0"), "greater than zero");
    EXPECT_REFUSED(axis_values("player.stamina=4:1:1"), "below its start");
    EXPECT_REFUSED(axis_values("player.stamina=1:4"), "LO:HI:STEP");
    EXPECT_REFUSED(axis_values("player.stamina=1,2,1"), "twice");
    EXPECT_REFUSED(axis_values("player.stamina=2,-1,3"), "outside the limits");
    EXPECT_REFUSED(axis_values("shift.items=1:3:0.5"), "1.5 is not a whole number");
    EXPECT_REFUSED(sweep_of("--vary bot.caution=1,2 --vary personas.expert.caution=3,4"),
                   "vary the same value");
    EXPECT_REFUSED(sweep_of("--personas novice --vary personas.expert.caution=3,4"), "not play");
    EXPECT_REFUSED(sweep_of("--vary fixtures.floor.player_crosses=false,true"), "night 1");
}

TEST(Nights, AreSortedAndDistinct) {
    EXPECT_THAT(parse_nights(shipped_game(), "6, 1-3,2"), ElementsAre(1, 2, 3, 6));
    EXPECT_EQ(nights_text({1, 2, 3, 6}), "1-3,6");
    for (const char* text : {"0", "7", "3-1", "1-", "", "1,,2", "one"}) {
        EXPECT_REFUSED(parse_nights(shipped_game(), text), "to 6");
    }
}

TEST(SweepSpec, TheLastAxisChangesFastest) {
    const SweepSpec spec = sweep_of("--vary player.stamina=1,2 --vary hunter.chase_range+=0,1,2");
    EXPECT_EQ(spec.point_count(), 6);
    EXPECT_THAT(spec.values_at(3), ElementsAre(1, 2));
    EXPECT_THAT(spec.values_at(4), ElementsAre(2, 0));
    EXPECT_EQ(spec.game_at(6).resolve(6, {}).hunter.chase_range, 15);
}

TEST(SweepSpec, LimitsHoldAtTheirBoundaries) {
    const std::string one_cell = "--nights 1 --personas novice ";
    EXPECT_EQ(sweep_of(one_cell + "--runs 1000000000").run_count(), 1'000'000'000);
    EXPECT_REFUSED(sweep_of(one_cell + "--runs 1000000001"), "1,000,000,000");
    EXPECT_REFUSED(sweep_of(one_cell + "--runs 500000001 --retries 1"), "1,000,000,000");
    const std::string grid = one_cell + "--vary player.stamina=1:1000:1 --vary noise.walk=1:";
    EXPECT_EQ(sweep_of(grid + "1000:1").point_count(), 1'000'000);
    EXPECT_REFUSED(sweep_of(grid + "1001:1"), "limit is 1,000,000");
    EXPECT_REFUSED(axis_values("player.stamina=0:1:1e-300"), "limit is 1,000,000");
}

}  // namespace
}  // namespace aislelab
