// Every chart is a statement about the bots, so these hold them to playing well enough, and
// differently enough, for the charts to say something.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/bots/bot_rates.h"

namespace aislelab {
namespace {

/// Empty when skill orders every night, the expert clears its floor and night 6 is the harder.
std::vector<std::string> faults_in_ladder(const BotRates& rates) {
    std::vector<std::string> faults;
    const auto require = [&](bool holds, const std::string& fault) {
        if (!holds) {
            faults.push_back(fault);
        }
    };
    for (int night = 1; night <= 6; ++night) {
        const double novice = rates.escaped("novice", night);
        const double average = rates.escaped("average", night);
        const double expert = rates.escaped("expert", night);
        require(novice < average && average < expert,
                fmt::format("night {}: {}, {}, {}", night, novice, average, expert));
    }
    require(rates.escaped("expert", 1) >= 85, "the expert is under 85% on night 1");
    require(rates.escaped("expert", 6) >= 10, "the expert is under 10% on night 6");
    for (const std::string skill : {"novice", "average", "expert"}) {
        require(rates.escaped(skill, 1) - rates.escaped(skill, 6) >= 10,
                "night 6 is not 10 points harder for " + skill);
        require(rates.measure("timeout", skill) < 1, "1% or more time out for " + skill);
    }
    return faults;
}

TEST(Skill, OrdersEveryNightOfTheShippedGame) {
    EXPECT_THAT(faults_in_ladder(BotRates({"novice,average,expert"})), testing::IsEmpty());
}

TEST(Skill, ChaseSpeedAndStaminaMoveTheAverageBotOnTheEarlyNights) {
    const auto with = [](const std::string& setting) {
        return BotRates({"average", 500, "1-3", {setting}});
    };
    const BotRates slow = with("hunter.chase_speed=3.5");
    const BotRates fast = with("hunter.chase_speed=5.5");
    const BotRates short_breath = with("player.stamina=1");
    const BotRates long_breath = with("player.stamina=8");
    for (int night = 1; night <= 3; ++night) {
        EXPECT_GT(slow.escaped("average", night) - fast.escaped("average", night), 20) << night;
        EXPECT_GT(long_breath.escaped("average", night) - short_breath.escaped("average", night), 3)
            << night;
    }
}

TEST(Skill, ALongerChaseRangeStartsMoreChases) {
    const BotRates short_range({"average", 200, "1", {"hunter.chase_range=4"}});
    const BotRates long_range({"average", 200, "1", {"hunter.chase_range=12"}});
    EXPECT_GT(long_range.measure("chases", "average"),
              2 * short_range.measure("chases", "average"));
}

TEST(Skill, AHarmlessHunterStopsNobody) {
    const BotRates rates(
        {"novice,expert",
         100,
         "1,6",
         {"hunter.chase_speed=0", "hunter.stalk_speed=0", "hunter.patrol_speed=0"}});
    EXPECT_GT(rates.measure("night", "novice"), 95);
    EXPECT_GT(rates.measure("night", "expert"), 95);
}

// The Able law, where backing away is all but standing still.
TEST(Skill, TheExpertStopsGazingWhenItNoLongerPays) {
    const auto with = [](const std::string& gaze) {
        return BotRates({"expert", 300, "1-3", {"player.backward_factor=0.3", gaze}})
            .measure("night", "expert");
    };
    EXPECT_GT(with("bot.can_gaze=true"), with("bot.can_gaze=false") - 3);
}

TEST(Skill, EachAbilityIsWorthSomething) {
    const double all = BotRates({"average", 300, "1-3"}).measure("night", "average");
    for (const std::string ability : {"bot.can_sprint", "bot.can_gaze", "bot.can_use_cover"}) {
        EXPECT_LT(
            BotRates({"average", 300, "1-3", {ability + "=false"}}).measure("night", "average"),
            all - 3)
            << ability;
    }
}

}  // namespace
}  // namespace aislelab
