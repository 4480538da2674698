#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "simcore/formats/files.h"

namespace aislelab {

/// The files that a level links to: tilesets, scenes, its project. It keeps account of them.
class LinkedFiles {
public:
    using Reader = std::function<std::string(const Path&)>;

    /// Reads from the disk, and only regular files: a level must not make the program wait on a
    /// pipe.
    LinkedFiles() = default;
    /// Never touches the disk; every file exists, and `reader` gives its text.
    explicit LinkedFiles(Reader reader) : reader_(std::move(reader)) {}

    /// Throws IoError, or InputError once the files together are past the limit. `place` is where
    /// the link stands.
    std::string read(const Path& path, const std::string& place);

    [[nodiscard]] bool exists(const Path& path) const;

    /// The nearest file whose name ends like this, in the folder of `file` or above it.
    [[nodiscard]] std::optional<Path> find_above(const Path& file, std::string_view ending) const;

    /// Every file under the folder, but for hidden folders.
    [[nodiscard]] std::vector<Path> files_under(const Path& folder) const;

    [[nodiscard]] const std::vector<std::string>& paths_read() const { return paths_read_; }

private:
    Reader reader_;
    std::size_t bytes_read_ = 0;
    std::vector<std::string> paths_read_;
};

}  // namespace aislelab
