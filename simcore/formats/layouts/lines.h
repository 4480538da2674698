#pragma once

#include <algorithm>
#include <string_view>

#include "simcore/base/text.h"

namespace aislelab {

/// Walks the lines of a text that are not blank.
class FilledLines {
public:
    explicit FilledLines(std::string_view text, int first_number = 1)
        : rest_(text), number_(first_number) {}

    /// The next line, trimmed; empty at the end.
    std::string_view next() {
        const std::string_view blank = rest_.substr(0, rest_.find_first_not_of(" \t\r\n"));
        rest_.remove_prefix(blank.size());
        number_ += static_cast<int>(std::ranges::count(blank, '\n'));
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(line.size());
        return trim(line);
    }

    /// Of the line that next() gave last.
    [[nodiscard]] int number() const { return number_; }

private:
    std::string_view rest_;
    int number_;
};

}  // namespace aislelab
