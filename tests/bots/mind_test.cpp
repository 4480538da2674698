#include "simcore/bots/mind.h"

#include <numeric>
#include <set>

#include <gtest/gtest.h>

#include "simcore/sim/run_key.h"
#include "tests/support/floors.h"

namespace aislelab {
namespace {

Mind mind_of(const std::string& persona, int bot, int night = 4, int attempt = 1) {
    const RunKey key{1, night, persona, bot, attempt};
    return draw_mind(shipped_game().resolve(night, persona), key.stream(Purpose::traits),
                     key.stream(Purpose::lessons));
}

TEST(Mind, ReactionTimesAreRightSkewedAroundEachSkillsMean) {
    for (const auto& [persona, expected] :
         {std::pair("expert", 0.30), std::pair("average", 0.45), std::pair("novice", 0.70)}) {
        Random random(7);
        std::vector<double> times;
        for (int bot = 1; bot <= 4000; ++bot) {
            times.push_back(draw_reaction_time(mind_of(persona, bot).traits.reaction_time, random));
        }
        std::ranges::sort(times);
        const double mean = std::accumulate(times.begin(), times.end(), 0.0) / 4000;
        const double median = times[2000];
        EXPECT_NEAR(mean, expected, 0.02 * expected);
        EXPECT_GT(mean, 1.03 * median);
        EXPECT_GT(times[3800] - median, 1.5 * (median - times[200]));
    }
}

TEST(Mind, EachBotIsItsOwnPlayerOnEveryNightAndAttempt) {
    std::set<double> reactions;
    for (int bot = 1; bot <= 100; ++bot) {
        const Mind first = mind_of("average", bot);
        const Mind later = mind_of("average", bot, 6, 3);
        EXPECT_EQ(first.traits.reaction_time, later.traits.reaction_time);
        EXPECT_EQ(first.speed_error, later.speed_error);
        EXPECT_EQ(first.knows_lunge, later.knows_lunge);
        reactions.insert(first.traits.reaction_time);
    }
    EXPECT_EQ(reactions.size(), 100);
}

TEST(Mind, BeliefsComeCloserToTheTruthWithSkill) {
    const auto mean_error = [](const std::string& persona) {
        double total = 0;
        for (int bot = 1; bot <= 1000; ++bot) {
            total += std::abs(mind_of(persona, bot).speed_error - 1);
        }
        return total / 1000;
    };
    // The mean absolute error of a bell is about 0.8 of its deviation.
    EXPECT_NEAR(mean_error("novice"), 0.8 * 0.2, 0.015);
    EXPECT_NEAR(mean_error("average"), 0.8 * 0.1, 0.008);
    EXPECT_NEAR(mean_error("expert"), 0.8 * 0.03, 0.003);
}

}  // namespace
}  // namespace aislelab
