// A process loses its POSIX locks on a file when it closes any descriptor of it. These are locks of
// one open file instead, which nothing else can drop and which other programs' POSIX locks respect.
#include <algorithm>
#include <cstdarg>
#include <map>
#include <mutex>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "simcore/system/system.h"

namespace aislelab::os {
namespace {

struct flock byte_lock(short type, std::int64_t first, std::int64_t count) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_whence = SEEK_SET;
    lock.l_start = first;
    lock.l_len = count;
    return lock;
}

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
    struct stat file{};
    if (fstat(descriptor, &file) != 0) {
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

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): SQLite calls it as it would fcntl().
int fcntl_for_sqlite(int descriptor, int command, ...) {
    va_list rest;
    va_start(rest, command);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    if (command != F_SETLK && command != F_GETLK) {
        return fcntl(descriptor, command, argument);
    }
    const int holder = lock_holder_for(descriptor);
    static_cast<struct flock*>(argument)->l_pid = 0;
    return holder < 0 ? -1
                      : fcntl(holder, command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK, argument);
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

}  // namespace

ByteLocks::ByteLocks(const std::filesystem::path& file)
    : handle_(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}

ByteLocks::~ByteLocks() {
    if (handle_ >= 0) {
        close(static_cast<int>(handle_));
    }
}

void ByteLocks::share(std::int64_t byte, bool held) const {
    struct flock lock = byte_lock(held ? F_RDLCK : F_UNLCK, byte, 1);
    fcntl(static_cast<int>(handle_), F_OFD_SETLK, &lock);
}

bool ByteLocks::is_locked_elsewhere(std::int64_t first, std::int64_t count) const {
    struct flock wanted = byte_lock(F_WRLCK, first, count);
    return fcntl(static_cast<int>(handle_), F_OFD_GETLK, &wanted) != 0 || wanted.l_type != F_UNLCK;
}

std::vector<SystemCall> calls_for_sqlite() {
    return {{"close", reinterpret_cast<void (*)()>(close_for_sqlite)},
            {"fcntl", reinterpret_cast<void (*)()>(fcntl_for_sqlite)}};
}

const char* sqlite_vfs_without_locks() {
    return "unix-none";
}

}  // namespace aislelab::os
