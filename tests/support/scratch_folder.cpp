#include "tests/support/scratch_folder.h"

#include <fstream>
#include <random>
#include <sstream>

#include <fmt/format.h>

namespace aislelab {

ScratchFolder::ScratchFolder() {
    std::random_device device;
    do {
        path_ = std::filesystem::temp_directory_path() / fmt::format("aislelab-{:08x}", device());
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void ScratchFolder::write(const Path& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
}

std::string ScratchFolder::read(const Path& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path_ / name, std::ios::binary).rdbuf();
    return bytes.str();
}

std::map<std::string, std::size_t> ScratchFolder::fingerprint() const {
    std::map<std::string, std::size_t> hashes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_)) {
        hashes[entry.path().string()] =
            entry.is_regular_file() ? std::hash<std::string>()(read(entry.path())) : 0;
    }
    return hashes;
}

}  // namespace aislelab
