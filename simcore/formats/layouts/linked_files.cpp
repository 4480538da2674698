#include "simcore/formats/layouts/linked_files.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"

namespace aislelab {
namespace {

constexpr std::size_t most_files_listed = 200'000;

}  // namespace

std::string LinkedFiles::read(const Path& path, const std::string& place) {
    std::string text;
    std::error_code ignored;
    try {
        if (!reader_ && std::filesystem::is_other(path, ignored)) {
            throw IoError(fmt::format("cannot read {}: it is not a regular file", path.string()));
        }
        text = reader_ ? reader_(path) : read_text_file(path);
    } catch (const IoError& error) {
        throw IoError(fmt::format("{}: {}", place, error.what()));
    }
    bytes_read_ += text.size();
    if (bytes_read_ > limits::file_bytes) {
        throw InputError(fmt::format("{}: the linked files come to more than the limit of {} MB",
                                     place, limits::file_bytes >> 20U));
    }
    paths_read_.push_back(path.string());
    return text;
}

bool LinkedFiles::exists(const Path& path) const {
    std::error_code ignored;
    return reader_ || std::filesystem::exists(path, ignored);
}

std::optional<Path> LinkedFiles::find_above(const Path& file, std::string_view ending) const {
    if (reader_) {
        return file.parent_path() / ending;
    }
    std::error_code error;
    for (Path folder = std::filesystem::absolute(file, error).lexically_normal();
         folder.has_relative_path();) {
        folder = folder.parent_path();
        std::vector<Path> found;
        for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            if (entry->path().filename().string().ends_with(ending)) {
                found.push_back(entry->path());
            }
        }
        if (!found.empty()) {
            return std::ranges::min(found);
        }
    }
    return std::nullopt;
}

std::vector<Path> LinkedFiles::files_under(const Path& folder) const {
    std::vector<Path> files;
    if (reader_) {
        return files;
    }
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator
             entry(folder, std::filesystem::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end && files.size() < most_files_listed; entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace aislelab
