#include "simcore/formats/layout_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

char known_letter(char letter, std::string_view known, std::size_t column) {
    const std::string text(1, letter);
    for (const std::string& form : {text, capitalised(text), lower_case(text)}) {
        if (known.find(form) != std::string_view::npos) {
            return form[0];
        }
    }
    const bool printable = letter >= ' ' && letter <= '~';
    throw InputError(fmt::format("{} in column {} is not a fixture or a marker; the letters are {}",
                                 printable ? fmt::format("'{}'", letter) : "the character",
                                 column + 1, fmt::join(known, " ")));
}

void add_row(Layout& layout, std::string_view row, std::string_view known) {
    if (row.size() > limits::plan_side || layout.height == limits::plan_side) {
        throw InputError(fmt::format("the plan is larger than the limit of {0} x {0} squares",
                                     limits::plan_side));
    }
    for (std::size_t column = 0; column < row.size(); ++column) {
        const bool exact = known.find(row[column]) != std::string_view::npos;
        layout.letters += exact ? row[column] : known_letter(row[column], known, column);
    }
    if (layout.height > 0 && std::ssize(row) != layout.width) {
        throw InputError(
            fmt::format("this row has {} squares, and the first has {}", row.size(), layout.width));
    }
    layout.width = static_cast<int>(row.size());
    ++layout.height;
}

}  // namespace

Layout parse_layout(std::string_view text, std::string name, std::span<const Fixture> fixtures,
                    const TextOrigin& origin) {
    std::string known;
    for (const Fixture& fixture : fixtures) {
        known += fixture.letter;
    }
    known += marker::all;

    Layout layout{.name = std::move(name), .letters = {}};
    for (int line = origin.first_line; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        if (const std::string_view row = trim(text.substr(0, end)); !row.empty()) {
            located(fmt::format("{}:{}", origin.file, line), [&] { add_row(layout, row, known); });
        }
        text.remove_prefix(end);
    }
    if (layout.height == 0) {
        throw InputError(fmt::format("{}: the plan is empty", origin.file));
    }
    return layout;
}

std::string layout_text(const Layout& layout) {
    std::string text;
    for (std::size_t start = 0; start < layout.letters.size(); start += layout.width) {
        text.append(layout.letters, start, layout.width) += '\n';
    }
    return text;
}

}  // namespace aislelab
