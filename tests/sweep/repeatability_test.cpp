#include "simcore/figures/study.h"
#include "simcore/replay/replay.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

/// Eight blocks, half of them short.
constexpr const char* eight_blocks =
    "--vary hunter.chase_speed=4,5 --nights 2,5 --personas novice --runs 55 --retries 1";
constexpr const char* ten_runs = "--nights 6 --personas novice --runs 10";

TEST(Sweep, OneTwoAndFiveThreadsGiveIdenticalRows) {
    const Lines alone = stored_rows(ResultsFile(eight_blocks, 1).database());
    ASSERT_GT(alone.size(), 1000);
    EXPECT_TRUE(stored_rows(ResultsFile(eight_blocks, 2).database()) == alone);
    EXPECT_TRUE(stored_rows(ResultsFile(eight_blocks, 5).database()) == alone);
}

TEST(Sweep, StoppingAndResumingGivesIdenticalRows) {
    const ResultsFile file;
    std::atomic<bool> stop = false;
    const Progress first = run_sweep(file.database(), sweep_of(eight_blocks), {1, &stop},
                                     [&](const Progress& now) { stop = now.done >= 100; });
    EXPECT_FALSE(first.complete());
    EXPECT_EQ(file.lines("SELECT status FROM sweeps"), Lines{"interrupted"});
    EXPECT_EQ(file.number("SELECT sum(runs) FROM escape_rates"), first.done);
    EXPECT_THAT(file.figure({}).footer, mentions("so far"));

    const Progress second = finish_sweep(file.database(), load_sweep(file.database(), 1), {3});
    EXPECT_EQ(first.played + second.played, 220);
    EXPECT_EQ(file.lines("SELECT status FROM sweeps"), Lines{"complete"});
    EXPECT_TRUE(stored_rows(file.database()) == stored_rows(ResultsFile(eight_blocks).database()));
}

TEST(Sweep, ABotIsTheSameAtEveryPointAndInEverySweepOfItsSeed) {
    const auto endings = [](const ResultsFile& file, const std::string& point) {
        return file.lines(
            "SELECT bot, outcome, duration_s, end_x_m, end_y_m FROM runs WHERE night = "
            "6 AND persona = 'novice' AND bot <= 10 AND point_id = " +
            point + " ORDER BY 1");
    };
    // No rule reads a fixture's height.
    const ResultsFile wider(
        "--nights 5,6 --personas average,novice --runs 12 --vary fixtures.wall.height=1,2");
    const Lines alone = endings(ResultsFile(ten_runs), "1");
    ASSERT_EQ(alone.size(), 10);
    EXPECT_EQ(endings(wider, "1"), alone);
    EXPECT_EQ(endings(wider, "2"), alone);
    EXPECT_NE(endings(ResultsFile(std::string(ten_runs) + " --seed 2"), "1"), alone);
}

TEST(Sweep, TheEventLevelChangesOnlyWhatIsKept) {
    const ResultsFile all(ten_runs);
    const ResultsFile chases(std::string(ten_runs) + " --events chases");
    const ResultsFile none(std::string(ten_runs) + " --events none");
    for (const ResultsFile* file : {&chases, &none}) {
        for (const char* sql : {"SELECT * FROM runs", "SELECT * FROM measures"}) {
            EXPECT_EQ(file->lines(sql), all.lines(sql));
        }
        EXPECT_EQ(file->number("SELECT count(*) FROM detections"), 0);
        EXPECT_NO_THROW(Replay(file->database(), 10).play());
    }
    EXPECT_GT(all.number("SELECT count(*) FROM chases"), 0);
    EXPECT_EQ(chases.lines("SELECT * FROM chases"), all.lines("SELECT * FROM chases"));
    EXPECT_EQ(none.number("SELECT count(*) FROM chases"), 0);
}

TEST(Sweep, AStudyDoesNotPlayAStoredSweepAgain) {
    const ResultsFile file(ten_runs);
    EXPECT_EQ(
        run_unless_stored(file.database(), sweep_of(std::string(ten_runs) + " --name other"), {})
            .played,
        0);
    EXPECT_EQ(run_unless_stored(file.database(), sweep_of(std::string(ten_runs) + " --seed 2"), {})
                  .played,
              10);
}

TEST(Replay, EveryStoredRunReplays) {
    const ResultsFile file(
        "--vary sim.tick_rate=30,60 --set gaze.slow_factor*=1.1 --nights 4 --personas all "
        "--layout 2-long-aisles --runs 2 --retries 1 --seed 9007199254740993");
    const Lines ids = file.lines("SELECT run_id FROM runs");
    ASSERT_GE(ids.size(), 32);
    for (const std::string& id : ids) {
        Replay replay(file.database(), std::stoll(id));
        replay.play();
        EXPECT_TRUE(replay.night().record() == replay.stored().played.record) << id;
    }
}

TEST(Replay, ATamperedRowFailsWithTheTickAndField) {
    const ResultsFile file(ten_runs);
    const auto failure = [&](std::int64_t id) {
        return refusal_of<CheckFailed>([&] { Replay(file.database(), id).play(); });
    };
    const auto last_tick = [&](const std::string& id) {
        return "tick " + file.lines("SELECT max(tick) FROM event_rows WHERE run_id = " + id).at(0);
    };
    file.change("INSERT INTO wide_events SELECT * FROM event_rows WHERE run_id = 1 AND seq = 1");
    file.change("UPDATE wide_events SET player_x_mm = -1");
    file.change("UPDATE packed_events SET word_0 = NULL, word_1 = NULL WHERE id = 1");
    const Lines first_tick = file.lines("SELECT tick FROM event_rows WHERE run_id = 1 AND seq = 1");
    EXPECT_THAT(failure(1), mentions("tick " + first_tick.at(0) + ":", "player_x_mm was -1"));

    file.change("UPDATE run_rows SET items = 77 WHERE run_id = 2");
    EXPECT_THAT(failure(2), mentions(last_tick("2"), "items was 77"));

    const std::string end = last_tick("3");
    file.change("UPDATE run_rows SET stored_events = stored_events - 1 WHERE run_id = 3");
    EXPECT_THAT(failure(3), mentions(end, "event"));
}

TEST(Replay, RefusesARunThatIsNotPartOfItsSweep) {
    const ResultsFile file(ten_runs);
    EXPECT_REFUSED(Replay(file.database(), 11).play(), "no run 11");
    file.change("UPDATE cells SET night = 0");
    EXPECT_REFUSED(Replay(file.database(), 1).play(), "damaged");
}

}  // namespace
}  // namespace aislelab
