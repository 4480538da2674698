#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h.
#include <psapi.h>

#include "simcore/system/system.h"

namespace aislelab::os {
namespace {

std::wstring widened(std::string_view bytes, UINT code_page = CP_UTF8) {
    std::wstring wide(bytes.size(), 0);
    const int size = static_cast<int>(bytes.size());
    wide.resize(MultiByteToWideChar(code_page, 0, bytes.data(), size, wide.data(), size));
    return wide;
}

std::wstring utf16_units(std::string_view bytes, bool big_endian) {
    std::wstring units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        units += MAKEWORD(bytes[big_endian ? i + 1 : i], bytes[big_endian ? i : i + 1]);
    }
    return bytes.size() % 2 == 0 ? units : units + L'\xfffd';
}

/// Others may still read, write, rename and remove the file.
HANDLE open_shared(const wchar_t* name, DWORD access, SECURITY_ATTRIBUTES* security = nullptr) {
    return CreateFileW(name, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       security, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
}

OVERLAPPED starting_at(std::int64_t byte) {
    OVERLAPPED start{};
    start.Offset = static_cast<DWORD>(byte);
    start.OffsetHigh = static_cast<DWORD>(byte >> 32);
    return start;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    return bytes.empty() || MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes.data(),
                                                static_cast<int>(bytes.size()), nullptr, 0) > 0;
}

std::string to_utf8(std::string_view bytes, Encoding encoding) {
    const std::wstring wide = encoding == Encoding::utf8 || encoding == Encoding::windows_1252
                                  ? widened(bytes, encoding == Encoding::utf8 ? CP_UTF8 : 1252)
                                  : utf16_units(bytes, encoding == Encoding::utf16_big);
    std::string text(3 * wide.size(), 0);
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                    text.data(), static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

std::filesystem::path program_path() {
    std::wstring name(32'768, 0);
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

bool run_quietly(const std::vector<std::string>& command) {
    std::wstring line;
    for (const std::string& word : command) {
        line += L'"' + widened(word) + L"\" ";
    }
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = start.hStdError = open_shared(L"NUL", GENERIC_WRITE, &inherited);
    PROCESS_INFORMATION child{};
    DWORD status = 1;
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &child) != 0) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
        CloseHandle(child.hThread);
        CloseHandle(child.hProcess);
    }
    CloseHandle(start.hStdOutput);
    return status == 0;
}

double peak_megabytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return static_cast<double>(memory.PeakWorkingSetSize) / (1024 * 1024);
}

void prepare_process() {
    SetConsoleOutputCP(CP_UTF8);
    for (FILE* stream : {stdout, stderr}) {
        // A console is left to turn "\n" into a new line, and is told to obey escape codes.
        const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
        if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
            SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        } else {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
}

bool is_terminal(int stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(stream)), &mode) != 0;
}

int hang_up_signal() {
    return SIGBREAK;
}

std::vector<int> ending_signals() {
    return {SIGINT, SIGTERM, SIGBREAK};
}

bool sync_to_disk(const std::filesystem::path& file_or_folder) {
    if (std::error_code ignored; std::filesystem::is_directory(file_or_folder, ignored)) {
        return true;  // Windows has no call for it.
    }
    const int descriptor = _wopen(file_or_folder.c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) {
        return false;
    }
    const bool synced = _commit(descriptor) == 0;
    return _close(descriptor) == 0 && synced;
}

bool is_on_network_disk(const std::filesystem::path& file) {
    std::array<wchar_t, MAX_PATH> volume{};
    return GetVolumePathNameW(file.c_str(), volume.data(), MAX_PATH) != 0 &&
           GetDriveTypeW(volume.data()) == DRIVE_REMOTE;
}

ByteLocks::ByteLocks(const std::filesystem::path& file)
    : handle_(reinterpret_cast<std::intptr_t>(open_shared(file.c_str(), GENERIC_READ))) {}

ByteLocks::~ByteLocks() {
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

void ByteLocks::share(std::int64_t byte, bool held) const {
    const auto file = reinterpret_cast<HANDLE>(handle_);
    OVERLAPPED start = starting_at(byte);
    UnlockFileEx(file, 0, 1, 0, &start);  // Locks on one byte would pile up.
    if (held) {
        LockFileEx(file, 0, 0, 1, 0, &start);  // It waits only for another's test, below.
    }
}

/// Windows can tell only by taking the range for a moment, which even our own lock would prevent.
bool ByteLocks::is_locked_elsewhere(std::int64_t first, std::int64_t count) const {
    const auto file = reinterpret_cast<HANDLE>(handle_);
    const auto low = static_cast<DWORD>(count);
    const auto high = static_cast<DWORD>(count >> 32);
    OVERLAPPED start = starting_at(first);
    const bool was_held = UnlockFileEx(file, 0, low, high, &start) != 0;
    const bool is_free = LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0,
                                    low, high, &start) != 0;
    if (is_free) {
        UnlockFileEx(file, 0, low, high, &start);
    }
    if (was_held) {
        LockFileEx(file, 0, 0, low, high, &start);
    }
    return !is_free;
}

std::vector<SystemCall> calls_for_sqlite() {
    return {};  // Windows' locks belong to a handle already.
}

const char* sqlite_vfs_without_locks() {
    return "win32-none";
}

}  // namespace aislelab::os
