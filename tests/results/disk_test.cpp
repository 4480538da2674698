// A results file among other programs, after a kill, and on awkward disks.
#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

#include "simcore/results/export.h"
#include "simcore/results/sweep_copy.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

constexpr const char* five_novices = "--nights 1 --personas novice --runs 5";

Lines read_from(const Path& file, const std::string& sql) {
    return query_lines(Database(file, Database::Access::read), sql);
}

/// While it lasts, nothing in the folder can be written, even in a test that runs as root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(Path folder) : folder_(std::move(folder)) {
        for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
            std::filesystem::permissions(entry, std::filesystem::perms{0444});
        }
        std::filesystem::permissions(folder_, std::filesystem::perms{0555});
        EXPECT_EQ(seteuid(user_ == 0 ? 65'534 : user_), 0);
    }
    ~ReadOnlyFolder() {
        EXPECT_EQ(seteuid(user_), 0);
        std::filesystem::permissions(folder_, std::filesystem::perms::owner_all);
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    Path folder_;
    uid_t user_ = geteuid();
};

TEST(ResultsOnDisk, LocksOutliveAnyOtherOpeningOfTheFile) {
    const ResultsFile file(five_novices);
    const std::string path = file.database().path().string();
    for (const char* ending : {"", "-wal", "-shm"}) {
        ASSERT_TRUE(std::ifstream(path + ending).is_open());
    }
    // A client that believes itself the last folds the log in and removes it.
    ASSERT_EQ(
        std::system(fmt::format("sqlite3 '{}' 'SELECT 1 FROM runs' >/dev/null", path).c_str()), 0);
    EXPECT_TRUE(std::filesystem::exists(path + "-wal"));
    run_sweep(file.database(), sweep_of(five_novices), {});
    EXPECT_EQ(
        std::system(
            fmt::format("test $(sqlite3 '{}' 'SELECT count(*) FROM runs') = 10", path).c_str()),
        0);
}

TEST(ResultsOnDisk, AFileCutByAFewBytesIsRefusedUntouched) {
    for (const int lost : {1, 100, 4095}) {
        const ScratchFolder folder;
        const Path file = folder / "r.db";
        run_sweep(Database(file, Database::Access::write), sweep_of(five_novices), {});
        std::filesystem::resize_file(file, std::filesystem::file_size(file) - lost);
        const auto before = folder.fingerprint();
        for (const auto access : {Database::Access::read, Database::Access::write}) {
            EXPECT_REFUSED(Database(file, access).path().string(), "r.db is damaged", "cut short");
        }
        EXPECT_EQ(folder.fingerprint(), before);
    }
}

TEST(ResultsOnDisk, ALogIsReadInAReadOnlyFolderAndThroughALink) {
    const ResultsFile live(five_novices);
    const ScratchFolder archive;
    const ScratchFolder links;
    for (const std::string ending : {"", "-wal"}) {
        std::filesystem::copy_file(live.database().path().string() + ending,
                                   archive / ("r.db" + ending));
    }
    std::filesystem::create_symlink(archive / "r.db", links / "link.db");
    const ReadOnlyFolder sealed(archive.path());
    for (const Path& name : {archive / "r.db", links / "link.db"}) {
        EXPECT_EQ(read_from(name, "SELECT count(*) FROM runs"), Lines{"5"}) << name;
    }
}

TEST(ResultsOnDisk, ANetworkDiskGetsNoSharedMemoryLog) {
    setenv("AISLELAB_NETWORK_DISK", "1", 1);
    const ResultsFile file(five_novices);
    unsetenv("AISLELAB_NETWORK_DISK");
    EXPECT_EQ(file.lines("PRAGMA journal_mode"), Lines{"delete"});
    EXPECT_EQ(file.lines("PRAGMA synchronous"), Lines{"2"});
    EXPECT_EQ(file.number("SELECT count(*) FROM runs"), 5);
}

TEST(ResultsOnDisk, AMergeThatFailsAddsNothing) {
    const ScratchFolder folder;
    SweepSpec spec = sweep_of("--nights 1,2 --personas novice --runs 5");
    for (const int shard : {1, 2}) {
        spec.shard = {shard, 2};
        run_sweep(Database(folder / fmt::format("{}.db", shard), Database::Access::write), spec,
                  {});
    }
    query_lines(Database(folder / "all.db", Database::Access::write),
                "CREATE TRIGGER full BEFORE INSERT ON blocks WHEN new.block = 1 BEGIN SELECT "
                "raise(ABORT, 'no room'); END");
    EXPECT_THROW(merge_shards(folder / "all.db", {folder / "1.db", folder / "2.db"}), IoError);
    EXPECT_EQ(read_from(folder / "all.db", "SELECT count(*) FROM sweeps"), Lines{"0"});
}

TEST(UserQuery, AMisspeltNameInDoubleQuotesIsAnError) {
    const ResultsFile file(five_novices);
    HeldTable table;
    EXPECT_REFUSED(export_query(file.database(), R"(select avg("durration_s") from runs)", table),
                   "no such column: durration_s", "single quotes");
}

TEST(UserQuery, MayUseTableFunctionsThatOnlyRead) {
    const ResultsFile file;
    HeldTable table;
    export_query(file.database(),
                 "SELECT name FROM json_each('[0, 1]') j JOIN pragma_table_info('runs') ON cid = "
                 "j.value",
                 table);
    EXPECT_THAT(lines_of(table), testing::UnorderedElementsAre("run_id", "sweep_id"));
    EXPECT_REFUSED(export_query(file.database(), "UPDATE sqlite_master SET sql = ''", table),
                   "the query is refused");
}

}  // namespace
}  // namespace aislelab
