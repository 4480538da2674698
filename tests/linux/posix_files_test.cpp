// What can only be tested with Linux's own calls: syncing, locks, links and read-only folders.
#include <fstream>

#include <fmt/format.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/support/results_file.h"
#include "tests/support/tools.h"

namespace {

thread_local std::vector<aislelab::Path>* synced_paths = nullptr;

}  // namespace

// In place of the C library's, to see what is synced and under which name.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's are reserved
extern "C" int fsync(int descriptor) {
    if (synced_paths != nullptr) {
        synced_paths->push_back(
            std::filesystem::read_symlink(fmt::format("/proc/self/fd/{}", descriptor)));
    }
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

namespace aislelab {
namespace {

constexpr const char* a_few_novices = "--nights 1 --personas novice --runs 5";

TEST(Saving, SyncsTheContentBeforeItHasItsNameAndThenTheFolder) {
    const ScratchFolder folder;
    std::vector<Path> synced;
    synced_paths = &synced;
    write_file(folder / "game.toml", "base = 'aisle7'\n");
    synced_paths = nullptr;
    ASSERT_EQ(synced.size(), 2);
    EXPECT_EQ(synced[0].extension(), ".part");
    EXPECT_EQ(synced[1], std::filesystem::canonical(folder.path()));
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
    SKIP_WITHOUT_PROGRAM("sqlite3");
    const ResultsFile file(a_few_novices);
    const std::string path = file.database().path().string();
    for (const char* ending : {"", "-wal", "-shm"}) {
        ASSERT_TRUE(std::ifstream(path + ending).is_open());
    }
    // NOLINTBEGIN(bugprone-command-processor): the client has to be another process.
    // A client that believes itself the last folds the log in and removes it.
    ASSERT_EQ(
        std::system(fmt::format("sqlite3 '{}' 'SELECT 1 FROM runs' >/dev/null", path).c_str()), 0);
    EXPECT_TRUE(std::filesystem::exists(path + "-wal"));
    run_sweep(file.database(), sweep_of(a_few_novices), {});
    EXPECT_EQ(
        std::system(
            fmt::format("test $(sqlite3 '{}' 'SELECT count(*) FROM runs') = 10", path).c_str()),
        0);
    // NOLINTEND(bugprone-command-processor)
}

TEST(ResultsOnDisk, ALogIsReadInAReadOnlyFolderAndThroughALink) {
    const ResultsFile live(a_few_novices);
    const ScratchFolder archive;
    const ScratchFolder links;
    for (const std::string ending : {"", "-wal"}) {
        std::filesystem::copy_file(live.database().path().string() + ending,
                                   archive / ("r.db" + ending));
    }
    std::filesystem::create_symlink(archive / "r.db", links / "link.db");
    const ReadOnlyFolder sealed(archive.path());
    for (const Path& name : {archive / "r.db", links / "link.db"}) {
        EXPECT_EQ(query_lines(Database(name, Database::Access::read), "SELECT count(*) FROM runs"),
                  Lines{"5"})
            << name;
    }
}

TEST(ResultsOnDisk, ANetworkDiskGetsNoSharedMemoryLog) {
    setenv("AISLELAB_NETWORK_DISK", "1", 1);
    const ResultsFile file(a_few_novices);
    unsetenv("AISLELAB_NETWORK_DISK");
    EXPECT_EQ(file.lines("PRAGMA journal_mode"), Lines{"delete"});
    EXPECT_EQ(file.lines("PRAGMA synchronous"), Lines{"2"});
    EXPECT_EQ(file.number("SELECT count(*) FROM runs"), 5);
}

}  // namespace
}  // namespace aislelab
