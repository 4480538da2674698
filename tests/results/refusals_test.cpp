#include "simcore/replay/replay.h"
#include "simcore/results/export.h"
#include "simcore/results/sweep_copy.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

void expect_refused_untouched(const ScratchFolder& folder, const std::string& cause) {
    const auto before = folder.fingerprint();
    for (const auto access : {Database::Access::read, Database::Access::write}) {
        EXPECT_REFUSED(Database(folder / "file.db", access).path().string(), "file.db", cause);
    }
    EXPECT_EQ(folder.fingerprint(), before);
}

TEST(ResultsRefusal, AFileThatIsNoDatabase) {
    for (const char* bytes : {"x", "night,rate\n1,0.5\n"}) {
        const ScratchFolder folder;
        folder.write("file.db", bytes);
        expect_refused_untouched(folder, "not an aislelab results file");
    }
}

TEST(ResultsRefusal, AnotherProgramsDatabase) {
    const ScratchFolder folder;
    query_lines(Database(folder / "file.db", Database::Access::write), "PRAGMA application_id = 0");
    expect_refused_untouched(folder, "not an aislelab results file");
}

TEST(ResultsRefusal, ANewerFormat) {
    const ScratchFolder folder;
    query_lines(Database(folder / "file.db", Database::Access::write), "PRAGMA user_version = 99");
    expect_refused_untouched(folder, "format version 99");
}

TEST(ResultsRefusal, AnotherCoresSweepChartsButDoesNotReplayOrResume) {
    const ResultsFile file("--nights 1 --personas novice --runs 3");
    file.change("UPDATE sweeps SET core_version = 'old', status = 'interrupted'");
    const Lines before = stored_rows(file.database());
    EXPECT_REFUSED(Replay(file.database(), 1).play(), "cannot replay", "core version old");
    EXPECT_REFUSED(finish_sweep(file.database(), load_sweep(file.database(), 1), {}),
                   "cannot resume", "core version old");
    EXPECT_EQ(stored_rows(file.database()), before);
    EXPECT_EQ(file.lines("SELECT status FROM sweeps"), Lines{"interrupted"});
    EXPECT_TRUE(file.figure({}).has_data());
}

constexpr const char* three_whole_runs = "--nights 1 --personas novice --runs 3 --events all";

void expect_no_copy_of(const Database& database, const std::string& cause) {
    const ScratchFolder folder;
    HeldTable table;
    EXPECT_REFUSED(export_view(database, "detections", {}, table), "is damaged", cause);
    EXPECT_REFUSED(export_view(database, "chases", 1, table), "is damaged", cause);
    EXPECT_REFUSED(extract_sweeps(database, {1}, folder / "out.db"), "is damaged", cause);
    EXPECT_REFUSED(merge_shards(folder / "out.db", {database.path()}), "is damaged", cause);
    EXPECT_FALSE(std::filesystem::exists(folder / "out.db"));
}

TEST(ResultsRefusal, PackedRowsThatAreMissingOrUnreadable) {
    for (const char* damage :
         {"DELETE FROM packed_events WHERE id = 2",
          "UPDATE packed_events SET word_0 = NULL, word_1 = NULL",
          "UPDATE packed_events SET word_1 = 'x' WHERE id = 2",
          "UPDATE packed_events SET word_0 = word_0 | 63 WHERE id = 2",
          "UPDATE run_rows SET first_event = NULL", "UPDATE run_rows SET stored_events = -1",
          "UPDATE run_rows SET stored_chases = 9223372036854775807"}) {
        SCOPED_TRACE(damage);
        const ResultsFile file(three_whole_runs);
        file.change(damage);
        expect_no_copy_of(file.database(), "run 1 are missing or unreadable");
        EXPECT_REFUSED(Replay(file.database(), 1).play(), "run 1 are missing or unreadable");
    }
}

TEST(ResultsRefusal, PackedRowsWithTwoRunsOrNone) {
    for (const char* damage :
         {"first_event = 2", "stored_events = stored_events + 1", "stored_events = 1"}) {
        SCOPED_TRACE(damage);
        const ResultsFile file(three_whole_runs);
        file.change(std::string("UPDATE run_rows SET ") + damage + " WHERE run_id = 1");
        expect_no_copy_of(file.database(), "events of run 1 do not end where");
    }
}

}  // namespace
}  // namespace aislelab
