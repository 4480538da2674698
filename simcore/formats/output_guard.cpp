#include "simcore/formats/output_guard.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/formats/atomic_file.h"

namespace aislelab {
namespace {

std::mutex inputs_mutex;
std::set<Path> inputs_read;
std::atomic<bool> every_input_protected = false;
thread_local std::vector<Path> claimed_outputs;

Path resolved_path(const Path& file) {
    std::error_code error;
    const Path resolved =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file, error), error);
    return error ? file : resolved;
}

bool is_among(const Path& file, const auto& others) {
    const Path resolved = resolved_path(file);
    return std::ranges::any_of(others, [&](const Path& other) {
        std::error_code ignored;
        return other == resolved || std::filesystem::equivalent(other, resolved, ignored);
    });
}

bool was_read(const Path& file) {
    const std::scoped_lock lock(inputs_mutex);
    return is_among(file, inputs_read);
}

[[noreturn]] void refuse_output(const Path& file, const std::string& cause) {
    throw InputError(
        fmt::format("'{}' cannot be the output: {}. Choose another name", file.string(), cause));
}

[[noreturn]] void refuse_input_as_output(const Path& file) {
    refuse_output(file, fmt::format("it is an input, the {} itself", noun_for(kind_of_file(file))));
}

bool is_saved_in_place(FileKind kind, FileKind found) {
    const bool is_document = kind <= FileKind::checks && kind != FileKind::results;
    // A plan in CSV can look like a table.
    return is_document && !every_input_protected &&
           (found == kind || (kind == FileKind::layout && found == FileKind::table));
}

}  // namespace

void note_input(const Path& file) {
    if (!claimed_outputs.empty() && is_among(file, claimed_outputs)) {
        refuse_input_as_output(file);
    }
    const Path resolved = resolved_path(file);
    const std::scoped_lock lock(inputs_mutex);
    inputs_read.insert(resolved);
}

void protect_every_input() {
    every_input_protected = true;
}

void check_output(const Path& file, FileKind kind) {
    if (file.empty()) {
        throw InputError("an output needs a file's name");
    }
    std::error_code error;
    const bool has_content = std::filesystem::file_size(file, error) > 0 && !error;
    const FileKind found = kind_of_file(file);
    if (!has_content) {
        if (found == FileKind::results && kind != FileKind::results) {
            refuse_output(file, fmt::format("that is the name of a results file, and this is a {}",
                                            noun_for(kind)));
        }
    } else if (was_read(file)) {
        if (!is_saved_in_place(kind, found)) {
            refuse_input_as_output(file);
        }
    } else if (found == FileKind::results) {
        refuse_output(file, "it exists already, and a results file is never replaced");
    } else if (found != kind) {
        refuse_output(file, fmt::format("it is a {}, and a {} would replace it", noun_for(found),
                                        noun_for(kind)));
    }
}

OutputClaim::OutputClaim(const Path& file, FileKind kind) : file_(resolved_path(file)) {
    const AtomicFile trial(file, kind);
    if (is_among(file, claimed_outputs)) {
        refuse_output(file, "another output has that name");
    }
    claimed_outputs.push_back(file_);
}

OutputClaim::~OutputClaim() {
    std::erase(claimed_outputs, file_);
}

}  // namespace aislelab
