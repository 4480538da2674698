#include "simcore/results/disk.h"

#include <algorithm>
#include <array>
#include <cstdarg>
#include <fstream>
#include <map>
#include <mutex>

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "simcore/base/error.h"

namespace aislelab {
namespace {

/// SQLite counts a file's locks for the whole process, and may take one through one descriptor and
/// release it through another. So all of a file's locks go through one descriptor of ours.
struct LockHolder {
    dev_t device = 0;
    ino_t inode = 0;
    int descriptor = -1;
};

struct LockHolders {
    std::mutex mutex;
    /// By each descriptor that SQLite has locked through, and not yet closed.
    std::map<int, LockHolder> by_descriptor;
};

LockHolders& lock_holders() {
    static auto* const holders = new LockHolders;  // A database may close after statics have gone.
    return *holders;
}

/// -1, with errno set, on failure.
int lock_holder_for(int descriptor) {
    const std::scoped_lock lock(lock_holders().mutex);
    std::map<int, LockHolder>& holders = lock_holders().by_descriptor;
    if (const auto known = holders.find(descriptor); known != holders.end()) {
        return known->second.descriptor;
    }
    struct stat64 file{};
    if (fstat64(descriptor, &file) != 0) {
        return -1;
    }
    const auto same = std::ranges::find_if(holders, [&](const auto& entry) {
        return entry.second.device == file.st_dev && entry.second.inode == file.st_ino;
    });
    const int holder =
        same != holders.end() ? same->second.descriptor : fcntl(descriptor, F_DUPFD_CLOEXEC, 3);
    if (holder >= 0) {
        holders[descriptor] = {file.st_dev, file.st_ino, holder};
    }
    return holder;
}

int fcntl_for_sqlite(int descriptor, int command, ...) {
    va_list rest;
    va_start(rest, command);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    if (command != F_SETLK64 && command != F_GETLK64) {
        return fcntl64(descriptor, command, argument);
    }
    const int holder = lock_holder_for(descriptor);
    static_cast<flock64*>(argument)->l_pid = 0;
    return holder < 0 ? -1
                      : fcntl64(holder, command == F_SETLK64 ? F_OFD_SETLK : F_OFD_GETLK, argument);
}

int close_for_sqlite(int descriptor) {
    const std::scoped_lock lock(lock_holders().mutex);
    std::map<int, LockHolder>& holders = lock_holders().by_descriptor;
    if (const auto closed = holders.extract(descriptor)) {
        const int holder = closed.mapped().descriptor;
        if (std::ranges::none_of(
                holders, [&](const auto& entry) { return entry.second.descriptor == holder; })) {
            close(holder);
        }
    }
    return close(descriptor);
}

/// What statfs() calls NFS, SMB (three kinds), Lustre, GPFS, BeeGFS, Ceph, PanFS, AFS (two kinds),
/// 9P, VirtualBox's shared folders, and FUSE, which serves sshfs and GlusterFS.
constexpr std::array<std::uint32_t, 14> network_filesystems{
    0x6969,     0x517b,     0xff534d42, 0xfe534d42, 0x0bd00bd0, 0x47504653, 0x19830326,
    0x00c36400, 0xaad7aaea, 0x5346414f, 0x6b414653, 0x01021997, 0x786f4256, 0x65735546};

}  // namespace

void make_sqlite_locks_independent() {
    static const bool replaced = [] {
        sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
        const auto replace = [&](const char* name, auto* call) {
            return system->xSetSystemCall(system, name,
                                          reinterpret_cast<sqlite3_syscall_ptr>(call)) == SQLITE_OK;
        };
        return replace("close", close_for_sqlite) && replace("fcntl", fcntl_for_sqlite);
    }();
    if (!replaced) {
        throw IoError("this build of SQLite cannot lock a results file safely");
    }
}

bool is_on_network_disk(const Path& file) {
    struct statfs disk{};
    return std::getenv("AISLELAB_NETWORK_DISK") != nullptr ||
           (statfs(file.c_str(), &disk) == 0 &&
            std::ranges::count(network_filesystems, static_cast<std::uint32_t>(disk.f_type)) > 0);
}

bool log_has_page(const Path& database, std::int64_t page, std::int64_t page_size) {
    // After a header of 32 bytes, each page has one of 24 that starts with its number, big-endian.
    std::ifstream log(database.string() + "-wal", std::ios::binary);
    std::array<char, 4> bytes{};
    for (std::int64_t at = 32; log.seekg(at).read(bytes.data(), 4); at += 24 + page_size) {
        std::int64_t number = 0;
        for (const unsigned char byte : bytes) {
            number = number * 256 + byte;
        }
        if (number == page) {
            return true;
        }
    }
    return false;
}

void remove_stale_logs(const Path& database) {
    for (const char* ending : {"-wal", "-shm", "-journal"}) {
        const std::string log = std::filesystem::weakly_canonical(database).string() + ending;
        if (std::error_code error; !std::filesystem::remove(log, error) && error) {
            throw IoError(fmt::format("cannot remove {}: {}", log, error.message()));
        }
    }
}

}  // namespace aislelab
