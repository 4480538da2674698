#include "simcore/formats/files.h"

#include <array>
#include <cerrno>
#include <fstream>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/atomic_file.h"
#include "simcore/formats/output_guard.h"

namespace aislelab {
std::string last_system_error() {
    return std::generic_category().message(errno);
}

std::string read_text_file(const Path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw IoError(fmt::format("cannot read {}: it is a folder", path.string()));
    }
    note_input(path);
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 65'536> chunk{};
    while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
        bytes.append(chunk.data(), file.gcount());
        if (bytes.size() > limits::file_bytes) {
            throw InputError(fmt::format("{}: the file is larger than the limit of {} MB",
                                         path.string(), limits::file_bytes >> 20U));
        }
    }
    if (!file.eof()) {
        throw IoError(fmt::format("cannot read {}: {}", path.string(), last_system_error()));
    }
    return decode_text(bytes);
}

std::string extension_of(const Path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension.empty() ? extension : extension.substr(1);
}

void write_file(const Path& path, std::string_view bytes) {
    write_file(path, bytes, kind_of_bytes(bytes, path));
}

}  // namespace aislelab
