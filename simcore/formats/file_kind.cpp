#include "simcore/formats/file_kind.h"

#include <algorithm>
#include <fstream>

#include "simcore/formats/document.h"

namespace aislelab {

FileKind kind_of_file(const Path& path) {
    const std::string extension = extension_of(path);
    // Closing a file drops this process's SQLite locks on it, so the name is tried first.
    if (extension == "db" || extension.starts_with("sqlite")) {
        return FileKind::results;
    }
    std::string start(15, ' ');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (start == "SQLite format 3") {
        return FileKind::results;
    }
    if (extension != "toml") {
        return FileKind::layout;
    }
    const Node root = read_document(path);
    const auto has_any = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(keys,
                                   [&](std::string_view key) { return root.find(key) != nullptr; });
    };
    if (has_any({"plan", "step"})) {
        return FileKind::drill;
    }
    return has_any({"vary", "set", "runs", "precision", "retries", "seed", "events", "game", "db",
                    "map"})
               ? FileKind::sweep
               : FileKind::game;
}

}  // namespace aislelab
