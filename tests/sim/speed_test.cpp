#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scene.h"

namespace aislelab {
namespace {

// In each scene the hunter sets off on tick 1, or on tick 61 after the stare.
Scene patrolling() {
    return Scene{".........E..@"}.blind();
}

Scene stalking() {
    return {"E.......@"};
}

TEST(HunterSpeed, MatchesTheStateAtAnyTickRateAndSquareSize) {
    for (const int rate : {30, 60, 240}) {
        for (const double size : {1.5, 2.0}) {
            const std::string scale =
                fmt::format("sim.tick_rate={} world.square_size={}", rate, size);
            SCOPED_TRACE(scale);
            EXPECT_NEAR(play_drill(patrolling().with(scale)).hunter_pace(5), 2.2, rounding);
            EXPECT_NEAR(play_drill(stalking().with(scale)).hunter_pace(5), 3.2, rounding);
            const Trace chase = play_drill(Scene{"E...@"}.with(scale));
            for (int tick = rate + 1; tick <= 2 * rate; ++tick) {
                ASSERT_NEAR(chase.hunter_pace(tick), 4.5, rounding) << tick;
            }
        }
    }
}

TEST(HunterSpeed, IsTheSameAlongADiagonal) {
    EXPECT_NEAR(play_drill({"E..\n...\n..@"}).hunter_pace(70), 4.5, rounding);
}

TEST(HunterSpeed, ReproducesTheTableAgainstASprint) {
    constexpr std::array four_items{5.04, 5.34, 5.64, 5.95, 6.25, 6.55};
    constexpr std::array full_eye_bonus{5.80, 6.14, 6.49, 6.84, 7.19, 7.53};
    for (int night = 1; night <= 6; ++night) {
        SCOPED_TRACE(night);
        const Trace running = play_drill(Scene{"E...@", "{items=4}"}.on_night(night));
        EXPECT_NEAR(running.hunter_pace(70), four_items.at(night - 1), 0.005);
        // The blackout lifts the slow and keeps the bonus.
        const Trace stared_at = play_drill(window_with_cover()
                                               .doing("{items=4, look=true}, {at=7, blackout=true}")
                                               .on_night(night));
        EXPECT_NEAR(stared_at.last().speed, full_eye_bonus.at(night - 1), 0.005);
    }
}

TEST(HunterSpeed, BonusesApplyOutsideAChaseOnlyWhenSwitchedOn) {
    for (const auto& [scene, speed] : {std::pair{patrolling(), 2.2}, {stalking(), 3.2}}) {
        const Scene late = scene.doing("{items=4}").on_night(6);
        EXPECT_NEAR(play_drill(late).hunter_pace(5), speed, rounding);
        EXPECT_NEAR(play_drill(late.with("hunter.bonuses_outside_chase=true")).hunter_pace(5),
                    speed * 1.3 * 1.12, rounding);
    }
}

TEST(HunterSpeed, IsAThirdWhileWatched) {
    EXPECT_NEAR(play_drill(patrolling().doing("{look=true}")).hunter_pace(20), 2.2 / 3, rounding);
    EXPECT_NEAR(play_drill(stalking().doing("{look=true}")).hunter_pace(20), 3.2 / 3, rounding);
    EXPECT_NEAR(play_drill(Scene{"E...@", "{look=true}"}.with("gaze.bonus_rate=0")).hunter_pace(70),
                1.5, rounding);
}

}  // namespace
}  // namespace aislelab
