// Files that the first release wrote: format 1, played by core version 1.
#include <gmock/gmock.h>

#include "simcore/replay/pinned_run.h"
#include "tests/app/program.h"

namespace aislelab {
namespace {

class EarlierRelease : public Program {
protected:
    static constexpr const char* its_sweep =
        " --vary hunter.chase_speed=4,5 --nights 4 --personas novice --runs 5 --retries 1";

    /// Leaves its format as it is.
    void copy_old_file(const std::string& name, const std::string& change = "") const {
        std::filesystem::copy_file(Path(AISLELAB_SOURCE_DIR) / "tests/results/kept/format-1.db",
                                   folder / name);
        if (!change.empty()) {
            query_lines(Database(folder / name, Database::Access::amend), change);
        }
    }

    [[nodiscard]] Lines ask(const std::string& file, const std::string& sql) const {
        return query_lines(Database(folder / file, Database::Access::read), sql);
    }
};

TEST_F(EarlierRelease, OnlyAddingRunsUpgradesAFileAndItSaysSo) {
    copy_old_file("r.db", "UPDATE sweeps SET status = 'interrupted'");
    expect_refusal(2, "core version 1", "replay r.db 1 --pin");
    expect_refusal(2, "core version 1", "sweep --db r.db --resume");
    expect_refusal(2, "core version 1", std::string("sweep --db r.db --resume") + its_sweep);
    output_of("replay r.db 1 --unpin");
    output_of("compare --db r.db --sweep-a 1 --sweep-b 1");
    EXPECT_EQ(ask("r.db", "SELECT count(*) FROM answers"), Lines{"1"});
    EXPECT_EQ(ask("r.db", "PRAGMA user_version"), Lines{"1"});

    EXPECT_THAT(run("sweep --db r.db --repeat 1").err, mentions("Upgrading r.db"));
    EXPECT_THAT(run("sweep --db r.db --repeat 1").err, testing::Not(mentions("Upgrading")));
}

TEST_F(EarlierRelease, ItsUnfinishedSweepDoesNotHoldUpANewOne) {
    copy_old_file("r.db");
    output_of("sweep --db r.db --repeat 1");
    query_lines(Database(folder / "r.db", Database::Access::write),
                "UPDATE sweeps SET status = 'interrupted'");
    EXPECT_THAT(run("sweep --db r.db --resume").err, mentions("Sweep 1 stays unfinished"));
    EXPECT_EQ(ask("r.db", "SELECT status FROM sweeps"), (Lines{"interrupted", "complete"}));
}

TEST_F(EarlierRelease, ItsShardsMergeUnlessTheyHaveBeenRunAgain) {
    copy_old_file("shard.db");
    output_of("merge all.db shard.db");
    output_of("merge all.db shard.db");
    EXPECT_EQ(ask("all.db", "SELECT core_version FROM sweeps"), Lines{"1"});
    EXPECT_EQ(ask("all.db", "SELECT * FROM detections"),
              ask("shard.db", "SELECT * FROM detections"));

    output_of("sweep --db shard.db --repeat 1");
    output_of("merge all.db shard.db");
    EXPECT_EQ(ask("all.db", "SELECT core_version FROM sweeps"),
              (Lines{"1", std::string(core_version)}));
}

TEST_F(EarlierRelease, ItsRunsShowTheirStoredEventsAndSaySo) {
    copy_old_file("r.db");
    const std::string end = ask("r.db",
                                "SELECT format('%s after %.1f s at %.1f, %.1f m', outcome, "
                                "duration_s, end_x_m, end_y_m) FROM runs WHERE run_id = 1")
                                .at(0);
    const std::string sting = ask("r.db",
                                  "SELECT format('[the player at %.1f, %.1f m;', player_x_m, "
                                  "player_y_m) FROM detections WHERE run_id = 1 AND kind = 'sting'")
                                  .at(0);
    EXPECT_THAT(
        output_of("replay r.db 1 --explain"),
        mentions("Not a replay", "core version 1", "stored events", "starts a chase", sting, end));
    expect_refusal(2, "`replay --explain` tells", "replay r.db 1");
    expect_refusal(2, "core version 1", "export r.db paths");

    const Database old(folder / "r.db", Database::Access::read);
    const Recording recording = record_run(old, 1);
    const RunRecord stored = load_run(old, 1).played.record;
    EXPECT_THAT(recording.subtitle, mentions("Not a replay"));
    ASSERT_EQ(recording.frames.size(), stored.summary.ticks);
    for (const Event& event : stored.events) {
        EXPECT_EQ(recording.snapshot(event.tick - 1).hunters.at(0).position.x,
                  event.hunter_x_mm / 1000.0);
    }
}

TEST_F(EarlierRelease, AReportSaysWhichBotsPlayed) {
    copy_old_file("r.db");
    output_of("report r.db --out r.html");
    EXPECT_THAT(folder.read("r.html"), mentions("[bots v1]", "bots of core version 1"));
}

}  // namespace
}  // namespace aislelab
