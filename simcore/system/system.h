#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// All that differs between Linux and Windows. Text is UTF-8.
namespace aislelab::os {

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big, windows_1252 };

bool is_utf8(std::string_view bytes);

/// What is not valid in the encoding becomes U+FFFD.
std::string to_utf8(std::string_view bytes, Encoding encoding);

/// The running program's file; empty if the system cannot tell.
std::filesystem::path program_path();

/// Runs a program to its end, with its output thrown away. True if it exits with 0.
bool run_quietly(const std::vector<std::string>& command);

/// The most memory that this process has held.
double peak_megabytes();

/// Has the standard streams carry UTF-8 as it is, and a file size limit fail a write as a full disk
/// does. For a program to call first; a library leaves its host alone.
void prepare_process();

/// 0 is standard input, and 2 standard error.
bool is_terminal(int stream);

/// What a process gets when its terminal closes.
int hang_up_signal();

/// The usual signals that end a process.
std::vector<int> ending_signals();

/// False, with errno set, if the disk reports a fault. Some disks cannot sync at all.
bool sync_to_disk(const std::filesystem::path& file_or_folder);

bool is_on_network_disk(const std::filesystem::path& file);

/// A file that is open only for locks on its bytes. They belong to this object, and the system
/// drops them when the process ends, however it ends.
class ByteLocks {
public:
    explicit ByteLocks(const std::filesystem::path& file);
    ~ByteLocks();
    ByteLocks(const ByteLocks&) = delete;
    ByteLocks& operator=(const ByteLocks&) = delete;

    /// Takes or drops a shared lock.
    void share(std::int64_t byte, bool held) const;

    /// Whether anything else has a lock in the range. True too if the disk cannot tell. This object
    /// may hold the whole of the range, or none of it.
    [[nodiscard]] bool is_locked_elsewhere(std::int64_t first, std::int64_t count) const;

private:
    std::intptr_t handle_;
};

/// One of the calls that SQLite makes to the system, and what it should call instead.
struct SystemCall {
    const char* name;
    void (*replacement)();
};

/// With these, SQLite's locks outlive the closing of any other descriptor of the file.
std::vector<SystemCall> calls_for_sqlite();

/// The name of SQLite's VFS that takes no locks.
const char* sqlite_vfs_without_locks();

}  // namespace aislelab::os
