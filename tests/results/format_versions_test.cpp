#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/results/export.h"
#include "simcore/results/run_store.h"
#include "simcore/results/schema.h"
#include "simcore/results/sweep_copy.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

Path kept_file(int version, std::string_view ending) {
    return Path(AISLELAB_SOURCE_DIR) /
           fmt::format("tests/results/kept/format-{}{}", version, ending);
}

// Each kept file was written by the release that had its format, with
//   aislelab sweep --db format-N.db --vary hunter.chase_speed=4,5 --nights 4 --personas novice
//   --runs 5 --retries 1
// and its .txt holds what its views gave then. Never write either again.
TEST(FormatVersions, AFileOfEveryVersionOpensWholeAndTakesNewSweeps) {
    for (int version = 1; version <= format_version; ++version) {
        const ScratchFolder folder;
        std::filesystem::copy_file(kept_file(version, ".db"), folder / "old.db");
        const Database database(folder / "old.db", Database::Access::write);
        EXPECT_EQ(query_lines(database, "PRAGMA user_version"),
                  Lines{std::to_string(format_version)});

        // A line is a query, a tab and its one-row answer.
        const Lines checks = split(trim(read_text_file(kept_file(version, ".txt"))), '\n');
        EXPECT_GE(checks.size(), 5);
        for (const std::string& check : checks) {
            EXPECT_EQ(query_lines(database, split(check, '\t')[0]), Lines{split(check, '\t')[1]});
        }
        const StoredSweep sweep = load_sweep(database, 1);
        EXPECT_TRUE(build_figure(database, sweep, {.x = "hunter.chase_speed"}).has_data());
        EXPECT_TRUE(run_sweep(database, sweep.spec, {}).complete());
    }
}

TEST(FormatVersions, AnOldFileIsReadUntouchedAndGivesTheSameRowsOnceUpgradedOrCopied) {
    const ScratchFolder folder;
    std::filesystem::copy_file(kept_file(1, ".db"), folder / "upgraded.db");
    std::filesystem::copy_file(kept_file(1, ".db"), folder / "old.db");
    std::filesystem::permissions(folder / "old.db", std::filesystem::perms::owner_read);
    const Database old(folder / "old.db", Database::Access::read);
    extract_sweeps(old, {1}, folder / "copied.db");

    const Database upgraded(folder / "upgraded.db", Database::Access::write);
    EXPECT_EQ(stored_rows(upgraded), stored_rows(old));
    EXPECT_EQ(query_lines(upgraded, "PRAGMA freelist_count"), Lines{"0"});
    const Database copied(folder / "copied.db", Database::Access::read);
    std::size_t events = 0;
    for (const std::string& id : query_lines(old, "SELECT run_id FROM runs")) {
        const RunRecord record = load_run(old, std::stoll(id)).played.record;
        events += record.events.size();
        EXPECT_TRUE(load_run(upgraded, std::stoll(id)).played.record == record) << id;
        EXPECT_TRUE(load_run(copied, std::stoll(id)).played.record == record) << id;
    }
    EXPECT_EQ(events, 610);
    EXPECT_EQ(query_lines(old, "PRAGMA user_version"), Lines{"1"});
}

/// Read by SQLite alone, so with the views that the file was written with.
Lines plain_rows(const Path& file, const std::string& sql) {
    const SQLite::Database connection(file.string());
    SQLite::Statement query(connection, sql);
    HeldTable table;
    while (query.executeStep()) {
        std::vector<Field>& row = table.rows.emplace_back();
        for (int i = 0; i < query.getColumnCount(); ++i) {
            row.push_back(field_of(query.getColumn(i)));
        }
    }
    return lines_of(table);
}

TEST(FormatVersions, OldFilesShowTheNewViewsAndKeepEveryOldValue) {
    for (const int version : {1, 2}) {
        const ScratchFolder folder;
        for (const char* name : {"old.db", "upgraded.db"}) {
            std::filesystem::copy_file(kept_file(version, ".db"), folder / name);
        }
        const std::string bytes = folder.read("old.db");
        const Database old(folder / "old.db", Database::Access::read);
        const Database upgraded(folder / "upgraded.db", Database::Access::write);
        for (const std::string& view : public_views()) {
            const std::string all = query_for_view(old, view, {});
            EXPECT_EQ(query_lines(old, all), query_lines(upgraded, all)) << view;
            const Lines columns = plain_rows(
                old.path(),
                fmt::format("SELECT '[' || name || ']' FROM pragma_table_info('{}')", view));
            if (!columns.empty()) {
                const std::string sql = replace_all(all, "*", join(columns, ","));
                EXPECT_EQ(query_lines(upgraded, sql), plain_rows(old.path(), sql)) << view;
            }
        }
        EXPECT_EQ(
            query_lines(old, "SELECT count(*), sum(respawns), count(end_area) FROM first_attempts"),
            Lines{"10|0|0"});
        EXPECT_EQ(query_lines(old, "SELECT sum(lost) FROM hunter_rates"),
                  query_lines(old, "SELECT sum(caught) FROM results"));
        const std::string quoted = "SELECT sum(hunter = '1'), sum(tick > '0') FROM detections";
        EXPECT_EQ(query_lines(upgraded, quoted), plain_rows(old.path(), quoted));
        EXPECT_TRUE(folder.read("old.db") == bytes);
    }
}

TEST(FormatVersions, AnUpgradeThatFailsAfterPackingLeavesTheFileAsItWas) {
    const ScratchFolder folder;
    std::filesystem::copy_file(kept_file(1, ".db"), folder / "old.db");
    // A view gives its rows to be packed, and then cannot be dropped as a table.
    SQLite::Database((folder / "old.db").string(), SQLite::OPEN_READWRITE)
        .exec(
            "ALTER TABLE event_rows RENAME TO moved; CREATE VIEW event_rows AS SELECT * FROM "
            "moved");
    const auto before = folder.fingerprint();
    EXPECT_THROW(Database(folder / "old.db", Database::Access::write), IoError);
    EXPECT_EQ(folder.fingerprint(), before);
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
