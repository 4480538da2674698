#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/schema.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

// Each kept file was written by the release that had its format, with
//   aislelab sweep --db format-N.db --vary hunter.chase_speed=4,5 --nights 4 --personas novice
//   --runs 5 --retries 1
// and its .txt holds what its views gave then. Never write either again.
TEST(FormatVersions, AFileOfEveryVersionOpensWholeAndTakesNewSweeps) {
    for (int version = 1; version <= format_version; ++version) {
        const Path kept =
            Path(AISLELAB_SOURCE_DIR) / fmt::format("tests/results/kept/format-{}", version);
        const ScratchFolder folder;
        std::filesystem::copy_file(kept.string() + ".db", folder / "old.db");
        const Database database(folder / "old.db", Database::Access::write);
        EXPECT_EQ(query_lines(database, "PRAGMA user_version"),
                  Lines{std::to_string(format_version)});

        // A line is a query, a tab and its one-row answer.
        const Lines checks = split(trim(read_text_file(kept.string() + ".txt")), '\n');
        EXPECT_GE(checks.size(), 5);
        for (const std::string& check : checks) {
            EXPECT_EQ(query_lines(database, split(check, '\t')[0]), Lines{split(check, '\t')[1]});
        }
        const StoredSweep sweep = load_sweep(database, 1);
        EXPECT_TRUE(build_figure(database, sweep, {.x = "hunter.chase_speed"}).has_data());
        EXPECT_TRUE(run_sweep(database, sweep.spec, {}).complete());
    }
}

TEST(FormatVersions, AStepThatFailsLeavesTheFileAsItWas) {
    const ScratchFolder folder;
    {
        // One of ours at version 0, with a table in the way of the last that the first step makes.
        const Database database(folder / "r.db", Database::Access::write);
        for (const std::string& name : query_lines(database,
                                                   "SELECT type || ' ' || name FROM sqlite_schema "
                                                   "WHERE name != 'event_rows' AND sql NOT NULL")) {
            query_lines(database, "DROP " + name);
        }
        query_lines(database, "PRAGMA user_version = 0");
    }
    const auto before = folder.fingerprint();
    EXPECT_THROW(Database(folder / "r.db", Database::Access::write), IoError);
    EXPECT_EQ(folder.fingerprint(), before);
}

}  // namespace
}  // namespace aislelab
