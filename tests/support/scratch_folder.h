#pragma once

#include <map>

#include "simcore/formats/files.h"

namespace aislelab {

/// A new temporary folder, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Path operator/(const Path& name) const { return path_ / name; }

    /// Writes a file, making its folders if need be.
    void write(const Path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const Path& name) const;

    /// A hash of each file's bytes, by name: equal while nothing is created or changed.
    [[nodiscard]] std::map<std::string, std::size_t> fingerprint() const;

private:
    Path path_;
};

}  // namespace aislelab
