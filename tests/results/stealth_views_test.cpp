// What a results file holds of a game with guards and a team.
#include <gmock/gmock.h>

#include "simcore/replay/replay.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

const ResultsFile& team_file() {
    static const ResultsFile file(
        "--game harbor-siege --personas novice --runs 12 --set team.size=2 --set "
        "shift.time_limit=90");
    return file;
}

TEST(StealthViews, NameTheHunterAndThePlayerAndGiveTheFactors) {
    const ResultsFile& file = team_file();
    EXPECT_EQ(file.lines("SELECT name, archetype, camera FROM hunters WHERE hunter IN (3, 7)"),
              (Lines{"gate|sentry|0", "east-gate-camera|camera|1"}));
    EXPECT_EQ(file.lines(
                  "SELECT count(*) - count(hunter_name), min(player), max(player) FROM detections"),
              Lines{"0|1|2"});
    EXPECT_EQ(file.lines("SELECT DISTINCT awareness, rays_clear >= 2, fill_s > 0, zone NOT NULL, "
                         "stance NOT NULL "
                         "FROM detections WHERE kind = 'sting'"),
              Lines{"1|1|1|1|1"});
    EXPECT_THAT(file.lines("SELECT DISTINCT bark FROM detections WHERE kind = 'bark'"),
                testing::Contains("Intruder!"));
    EXPECT_EQ(file.number("SELECT sum(misses) FROM runs"),
              file.number("SELECT count(*) FROM detections WHERE kind = 'missed'"));
}

TEST(StealthViews, SayWhoGotOut) {
    const ResultsFile& file = team_file();
    EXPECT_EQ(file.number("SELECT count(*) FROM run_players"), 24);
    EXPECT_EQ(file.lines("SELECT run_id, player, outcome FROM run_players ORDER BY 1, 2"),
              file.lines("SELECT run_id, player, kind FROM detections WHERE kind IN ('escaped', "
                         "'caught', 'timeout') ORDER BY 1, 2"));
    EXPECT_EQ(
        file.lines("SELECT run_id FROM runs WHERE outcome = 'escaped'"),
        file.lines("SELECT DISTINCT run_id FROM run_players WHERE outcome = 'escaped' ORDER BY 1"));
}

TEST(StealthViews, ReplayExactlyAndInTheGamesOwnWords) {
    const ResultsFile& file = team_file();
    Replay replay(file.database(),
                  static_cast<std::int64_t>(file.number("SELECT min(run_id) FROM chases")));
    replay.play();
    EXPECT_THAT(explain(replay), testing::AllOf(testing::HasSubstr("Harbor Siege, level 1"),
                                                testing::HasSubstr("infiltrator "),
                                                testing::HasSubstr("rays clear")));
}

TEST(StealthViews, AreTheSameOnAnyNumberOfThreads) {
    const std::string flags =
        "--game harbor-siege --personas novice,expert --runs 3 --set shift.time_limit=60";
    EXPECT_EQ(stored_rows(ResultsFile(flags, 1).database()),
              stored_rows(ResultsFile(flags, 2).database()));
}

}  // namespace
}  // namespace aislelab
