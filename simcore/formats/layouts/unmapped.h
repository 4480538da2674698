#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "simcore/base/error.h"

namespace aislelab {

/// A name in a file that stands for no fixture or marker, and how many cells or objects bear it.
struct Unmapped {
    std::string name;
    std::int64_t count;
};

/// Counts names, in the order of their first appearance.
class NameTally {
public:
    void add(std::string_view name, int line = 0);

    [[nodiscard]] const std::vector<Unmapped>& names() const { return names_; }
    [[nodiscard]] int first_line() const { return first_line_; }

private:
    std::vector<Unmapped> names_;
    std::map<std::string, std::size_t, std::less<>> index_;
    int first_line_ = 0;
};

/// The file is sound, and will read once a LetterMap gives these names their meanings.
class UnmappedError : public InputError {
public:
    UnmappedError(const std::string& cause, std::vector<Unmapped> unmapped);

    [[nodiscard]] const std::vector<Unmapped>& unmapped() const { return unmapped_; }

    /// An `[import]` for a game file, with a guess for each name.
    [[nodiscard]] std::string import_to_paste() const;

private:
    std::vector<Unmapped> unmapped_;
};

/// The file has several levels, and will read once its name ends in `#` and one of these.
class UnchosenLevelError : public InputError {
public:
    UnchosenLevelError(const std::string& message, std::vector<std::string> levels)
        : InputError(message), levels_(std::move(levels)) {}

    [[nodiscard]] const std::vector<std::string>& levels() const { return levels_; }

private:
    std::vector<std::string> levels_;
};

/// What a name such as "PlayerSpawn" probably stands for, or "". It is only ever offered.
std::string likely_meaning(std::string_view name);

/// A name from a file, made fit for a message: short, and on one line.
std::string shown_name(std::string_view name);

}  // namespace aislelab
