#include "simcore/figures/campaign.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/support/results_file.h"

namespace aislelab {
namespace {

TEST(Campaign, FollowsTheSameBotsAndIsNotTheProductOfRates) {
    // Half escape each night at the first attempt, so the product would be one bot in four.
    EXPECT_EQ(Campaign({{1, 1, 0, 0}, {1, 1, 0, 0}}).finishers(2, 0), 2);
    EXPECT_EQ(Campaign({{1, 1, 0, 0}, {0, 0, 1, 1}}).finishers(2, 0), 0);
}

TEST(Campaign, CountsRetriesOnEachNight) {
    // The fifth bot has not played the second night yet.
    const Campaign campaign({{1, 2, 3, 0, 1}, {2, 0, 3, 1}});
    EXPECT_EQ(campaign.bots(), 4);
    EXPECT_EQ(campaign.finishers(1, 1), 2);
    EXPECT_EQ(campaign.finishers(2, 0), 0);
    EXPECT_EQ(campaign.finishers(2, 1), 1);
    EXPECT_EQ(campaign.finishers(2, 2), 2);
    EXPECT_EQ(campaign.attempts_on(0, 1).y, 1 + 2 + 2 + 2);
    EXPECT_EQ(campaign.attempts_on(1, 2).y, 2 + 3 + 3);
    EXPECT_EQ(campaign.attempts_on(1, 2).x, 3);
}

TEST(Campaign, TheFunnelIsWhatTheStoredAttemptsGive) {
    const ResultsFile file("--nights 1,2 --personas novice --runs 60 --retries 2");
    // A bot tries again if and only if it failed and has a retry left.
    EXPECT_EQ(
        file.lines("SELECT night, bot, attempt + 1 FROM runs WHERE outcome != 'escaped' AND "
                   "attempt < 3 ORDER BY 1, 2, 3"),
        file.lines("SELECT night, bot, attempt FROM runs WHERE attempt > 1 ORDER BY 1, 2, 3"));
    const Figure funnel = file.figure({.metric = "funnel"});
    for (int retries = 0; retries <= 2; ++retries) {
        EXPECT_DOUBLE_EQ(funnel.panels.at(0).series.at(retries).points.at(1).y.value,
                         file.number(fmt::format(
                             "SELECT count(*) / 60.0 FROM (SELECT bot FROM runs WHERE outcome = "
                             "'escaped' AND attempt <= {} GROUP BY bot HAVING count(*) = 2)",
                             retries + 1)));
    }
    EXPECT_DOUBLE_EQ(
        file.figure({.metric = "attempts"}).panels.at(0).series.at(0).points.at(0).y.value,
        file.number("SELECT count(*) / 60.0 FROM runs WHERE night = 1"));
}

}  // namespace
}  // namespace aislelab
