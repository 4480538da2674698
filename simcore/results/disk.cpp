#include "simcore/results/disk.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>
#include <sqlite3.h>

#include "simcore/base/error.h"
#include "simcore/system/system.h"

namespace aislelab {

void make_sqlite_locks_independent() {
    static const bool replaced =
        std::ranges::all_of(os::calls_for_sqlite(), [](const os::SystemCall& call) {
            sqlite3_vfs* vfs = sqlite3_vfs_find(nullptr);
            return vfs->xSetSystemCall(vfs, call.name, call.replacement) == SQLITE_OK;
        });
    if (!replaced) {
        throw IoError("this build of SQLite cannot lock a results file safely");
    }
}

bool is_on_network_disk(const Path& file) {
    return std::getenv("AISLELAB_NETWORK_DISK") != nullptr || os::is_on_network_disk(file);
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
