#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "tests/bots/bot_rates.h"
#include "tests/bots/watched_play.h"
#include "tests/support/floors.h"

namespace aislelab {
namespace {

/// The share of ticks, of those for which `among` holds, for which `holds` does too.
double share_of_ticks(
    const std::string& persona, const std::function<bool(const WatchedTick&)>& holds,
    const std::function<bool(const WatchedTick&)>& among = [](const WatchedTick&) {
        return true;
    }) {
    double count = 0;
    double total = 0;
    for (const WatchedPlay& play : watch_bots(shipped_game(), persona, 1, 100)) {
        for (const WatchedTick& moment : play.ticks) {
            total += among(moment) ? 1 : 0;
            count += among(moment) && holds(moment) ? 1 : 0;
        }
    }
    return count / total;
}

bool is_moving(const WatchedTick& moment) {
    return moment.intent.go != no_square;
}

bool means_to_sprint(const WatchedTick& moment) {
    return moment.intent.gait == Gait::sprint && !moment.intent.look_at;
}

TEST(Personas, TheStarerFallsOnNightFourAndTheExpertLessSo) {
    // On one plan, so that the rules alone make the drop.
    const BotRates rates(
        {.personas = "starer,expert", .bots = 300, .plan = *shipped_game().layout(1)});
    const BotRates own_plans({"starer,expert"});
    for (const BotRates* trial : {&rates, &own_plans}) {
        for (int night = 1; night <= 3; ++night) {
            EXPECT_GT(trial->escaped("starer", night), 75) << night;
        }
        const double starer_drop = trial->escaped("starer", 3) - trial->escaped("starer", 4);
        EXPECT_GT(starer_drop, 40);
        EXPECT_LT(trial->escaped("expert", 3) - trial->escaped("expert", 4), starer_drop / 2);
        EXPECT_GT(trial->measure("lunge", "starer", 4), 30);
        EXPECT_LT(trial->measure("lunge", "expert", 4), 3);
    }
}

TEST(Personas, OnlyTheProbesTimeOut) {
    const BotRates rates({"novice,average,expert,sprinter,starer,hider"});
    for (const std::string persona :
         {"novice", "average", "expert", "sprinter", "starer", "hider"}) {
        EXPECT_LT(rates.measure("timeout", persona), 1) << persona;
    }
}

TEST(Personas, TheSprinterSprintsAndNeverLooksBack) {
    EXPECT_GT(share_of_ticks("sprinter", means_to_sprint, is_moving), 0.85);
    EXPECT_LT(share_of_ticks("average", means_to_sprint, is_moving), 0.3);
    EXPECT_EQ(
        share_of_ticks("sprinter",
                       [](const WatchedTick& moment) { return moment.intent.look_at.has_value(); }),
        0);
}

TEST(Personas, TheStarerSpendsItsChasesStaring) {
    EXPECT_GT(share_of_ticks("starer", &WatchedTick::watching, &WatchedTick::hunted),
              1.5 * share_of_ticks("average", &WatchedTick::watching, &WatchedTick::hunted));
}

TEST(Personas, TheHiderIsSeenLessAndSprintsLess) {
    EXPECT_LT(share_of_ticks("hider", &WatchedTick::seen),
              0.8 * share_of_ticks("average", &WatchedTick::seen));
    EXPECT_LT(share_of_ticks("hider", means_to_sprint, &WatchedTick::hunted),
              0.8 * share_of_ticks("average", means_to_sprint, &WatchedTick::hunted));
}

TEST(Personas, TheCamperMostlyWaits) {
    const auto waits = [](const WatchedTick& moment) {
        return !is_moving(moment) && !moment.intent.interact;
    };
    EXPECT_GT(share_of_ticks("camper", waits), 0.4);
    EXPECT_LT(share_of_ticks("expert", waits), 0.2);
}

TEST(Personas, TheLooperRunsForTheCornersOfAFixture) {
    const Floor floor = floor_of(*shipped_game().layout(1));
    const auto heads_for_a_corner = [&](const WatchedTick& moment) {
        return std::ranges::any_of(floor.landmarks().loops(), [&](const Loop& loop) {
            return std::ranges::count(loop, moment.intent.go) > 0;
        });
    };
    const auto fleeing = [](const WatchedTick& moment) {
        return moment.hunted && means_to_sprint(moment);
    };
    EXPECT_GT(share_of_ticks("looper", heads_for_a_corner, fleeing), 0.8);
}

/// The most times that the player turns right round within any two seconds.
int worst_dithering(const WatchedPlay& play) {
    constexpr std::size_t sample = 6;
    constexpr std::size_t window = 120;
    std::vector<std::size_t> reversals;
    Vec2 heading;
    int worst = 0;
    for (std::size_t tick = sample; tick < play.ticks.size(); tick += sample) {
        const Vec2 now =
            direction_of(play.ticks[tick].position - play.ticks[tick - sample].position, heading);
        if (dot(now, heading) < -0.5) {
            reversals.push_back(tick);
            worst = std::max(worst,
                             static_cast<int>(std::ranges::count_if(
                                 reversals, [&](std::size_t at) { return tick - at < window; })));
        }
        heading = now;
    }
    return worst;
}

TEST(Personas, NoneDithersOrSticks) {
    for (const Persona& persona : shipped_game().personas()) {
        std::map<int, int> runs_by_dithering;
        for (int night = 1; night <= 6; ++night) {
            for (const WatchedPlay& play : watch_bots(shipped_game(), persona.name, night, 40)) {
                ++runs_by_dithering[worst_dithering(play)];
                int stuck_for = 0;
                for (std::size_t tick = 1; tick < play.ticks.size(); ++tick) {
                    stuck_for = is_moving(play.ticks[tick]) &&
                                        play.ticks[tick].position == play.ticks[tick - 1].position
                                    ? stuck_for + 1
                                    : 0;
                    // Only for as long as a start can freeze it, at a waypoint that it has just
                    // reached.
                    ASSERT_LT(stuck_for, 180)
                        << persona.name << ", night " << night << ", tick " << tick;
                }
            }
        }
        fmt::print("{}: {}\n", persona.name, runs_by_dithering);
        EXPECT_LE(runs_by_dithering.rbegin()->first, 3) << persona.name;
    }
}

}  // namespace
}  // namespace aislelab
