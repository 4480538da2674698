#include <algorithm>
#include <array>
#include <csignal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/vfs.h>
#include <sys/wait.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>
#include <unistd.h>

#include "simcore/system/system.h"

namespace aislelab::os {

bool is_utf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
    return status != U_INVALID_CHAR_FOUND;
}

std::string to_utf8(std::string_view bytes, Encoding encoding) {
    constexpr std::array names{"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"};
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()),
                       names[static_cast<std::size_t>(encoding)])
        .toUTF8String(text);
    return text;
}

std::filesystem::path program_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

bool run_quietly(const std::vector<std::string>& command) {
    std::vector<std::string> copies = command;
    std::vector<char*> words(copies.size() + 1);
    std::ranges::transform(copies, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
    }
    pid_t child = 0;
    int status = posix_spawn(&child, words[0], &quiet, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&quiet);
    while (child != 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void prepare_process() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(int stream) {
    return isatty(stream) != 0;
}

int hang_up_signal() {
    return SIGHUP;
}

std::vector<int> ending_signals() {
    return {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
}

bool sync_to_disk(const std::filesystem::path& file_or_folder) {
    const int descriptor = open(file_or_folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const bool synced = fsync(descriptor) == 0 || errno == EINVAL;
    return close(descriptor) == 0 && synced;
}

bool is_on_network_disk(const std::filesystem::path& file) {
    // What statfs() calls NFS, SMB (three kinds), Lustre, GPFS, BeeGFS, Ceph, PanFS, AFS (two
    // kinds), 9P, VirtualBox's shared folders, and FUSE, which serves sshfs and GlusterFS.
    constexpr std::array<std::uint32_t, 14> network_filesystems{
        0x6969,     0x517b,     0xff534d42, 0xfe534d42, 0x0bd00bd0, 0x47504653, 0x19830326,
        0x00c36400, 0xaad7aaea, 0x5346414f, 0x6b414653, 0x01021997, 0x786f4256, 0x65735546};
    struct statfs disk{};
    return statfs(file.c_str(), &disk) == 0 &&
           std::ranges::count(network_filesystems, static_cast<std::uint32_t>(disk.f_type)) > 0;
}

}  // namespace aislelab::os
