#include "simcore/formats/files.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
std::string last_system_error() {
    return std::generic_category().message(errno);
}

std::string read_text_file(const Path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw IoError(fmt::format("cannot read {}: it is a folder", path.string()));
    }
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

AtomicFile::AtomicFile(const Path& destination) : shown_(destination) {
    std::error_code error;
    // Replace what a link points at, and not the link.
    destination_ = std::filesystem::weakly_canonical(destination, error);
    if (error) {
        fail(error.message());
    }
    if (std::filesystem::exists(destination_, error)) {
        if (!std::filesystem::is_regular_file(destination_, error)) {
            fail("it is not a regular file");
        }
        if (!std::ofstream(destination_, std::ios::app)) {
            fail(last_system_error());
        }
    }
    temporary_ =
        destination_.parent_path() / fmt::format(".aislelab-{:08x}.part", std::random_device()());
    if (!std::ofstream(temporary_)) {
        fail(last_system_error());
    }
}

AtomicFile::~AtomicFile() {
    std::error_code ignored;
    std::filesystem::remove(temporary_, ignored);
}

void AtomicFile::commit() {
    std::error_code error;
    if (const auto old = std::filesystem::status(destination_, error); !error) {
        std::filesystem::permissions(temporary_, old.permissions(), error);
    }
    std::filesystem::rename(temporary_, destination_, error);
    if (error) {
        fail(error.message());
    }
}

void AtomicFile::fail(std::string_view cause) const {
    throw IoError(fmt::format("cannot write {}: {}", shown_.string(), cause));
}

void write_file(const Path& path, std::string_view bytes) {
    AtomicFile file(path);
    std::ofstream out(file.temporary(), std::ios::binary);
    out << bytes;
    out.close();
    if (!out) {
        file.fail(last_system_error());
    }
    file.commit();
}

}  // namespace aislelab
