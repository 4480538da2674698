#include "simcore/sweep/replay.h"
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

}  // namespace
}  // namespace aislelab
