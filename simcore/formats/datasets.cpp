#include "simcore/formats/datasets.h"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/system/system.h"

namespace aislelab {
namespace {

namespace fs = std::filesystem;

std::vector<Path> sorted_entries(const Path& folder) {
    std::error_code ignored;
    std::vector<Path> entries(fs::directory_iterator(folder, ignored), fs::directory_iterator{});
    std::ranges::sort(entries);
    return entries;
}

bool looks_like_path(const Path& path) {
    return path.has_extension() || path.has_parent_path();
}

Path find_by_name(std::string_view name, const std::vector<Path>& candidates,
                  std::string_view what) {
    std::vector<std::string> names;
    for (const Path& candidate : candidates) {
        if (names.emplace_back(candidate.stem().string()) == name) {
            return candidate;
        }
    }
    if (names.empty()) {
        throw IoError(fmt::format(
            "cannot find the shipped data sets in {}; set AISLELAB_DATASETS to their folder",
            datasets_folder().string()));
    }
    throw InputError(fmt::format("'{}' is not a file, or one of the shipped {}{}", name, what,
                                 suggestion(name, names)));
}

}  // namespace

Path datasets_folder() {
    if (const char* folder = std::getenv("AISLELAB_DATASETS")) {
        return folder;
    }
    std::error_code error;
    const Path installed =
        os::program_path().parent_path().parent_path() / "share/aislelab/datasets";
    return installed.is_absolute() && fs::is_directory(installed, error)
               ? installed
               : Path(AISLELAB_SOURCE_DATASETS);
}

Path locate_game(std::string_view name_or_path, const Path& folder) {
    std::error_code ignored;
    const Path path = folder / name_or_path;
    // Another version of a shipped game, such as harbor-siege/before.
    Path version = datasets_folder() / (std::string(name_or_path) + ".toml");
    if (!fs::exists(path, ignored) && fs::is_regular_file(version, ignored) &&
        is_shipped(version)) {
        return version;
    }
    if (looks_like_path(name_or_path) || fs::is_regular_file(path, ignored)) {
        return fs::is_directory(path, ignored) ? path / "game.toml" : path;
    }
    return find_by_name(name_or_path, sorted_entries(datasets_folder()), "games") / "game.toml";
}

Path locate_file(std::string_view name_or_path, std::string_view kind) {
    std::error_code ignored;
    if (looks_like_path(name_or_path) || fs::is_regular_file(name_or_path, ignored)) {
        return name_or_path;
    }
    return find_by_name(name_or_path, shipped_files(kind), kind);
}

std::vector<Path> shipped_files(std::string_view kind) {
    std::vector<Path> files;
    for (const Path& dataset : sorted_entries(datasets_folder())) {
        const std::vector<Path> own = sorted_entries(dataset / kind);
        files.insert(files.end(), own.begin(), own.end());
    }
    return files;
}

bool is_shipped(const Path& file) {
    std::error_code ignored;
    return fs::equivalent(fs::absolute(file).parent_path() / "..", datasets_folder(), ignored);
}

}  // namespace aislelab
