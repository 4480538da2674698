#include "simcore/formats/layouts/layout_text.h"

#include <algorithm>
#include <bit>
#include <functional>

#include <fmt/format.h>

#include "simcore/formats/layouts/legend.h"
#include "simcore/formats/layouts/lines.h"
#include "simcore/formats/layouts/plan_parts_text.h"

namespace aislelab {
namespace {

/// Gives the letter for one character, from its line and its column.
using LetterFinder = std::function<char(std::string_view, int, int)>;

void add_row(Layout& layout, std::string_view row, int line, const LetterFinder& find_letter) {
    int width = 0;
    while (!row.empty()) {
        check_plan_size(++width, layout.height + 1);
        const int bytes = std::max(1, std::countl_one(static_cast<unsigned char>(row[0])));
        const std::string_view character = row.substr(0, bytes);
        layout.letters += find_letter(character, line, width);
        row.remove_prefix(character.size());
    }
    if (layout.height > 0 && width != layout.width) {
        throw InputError(
            fmt::format("this row has {} squares, and the first has {}", width, layout.width));
    }
    layout.width = width;
    ++layout.height;
}

Layout parse_rows(std::string_view text, const TextOrigin& origin,
                  const LetterFinder& find_letter) {
    Layout layout;
    const std::string_view rows = text.substr(0, start_of_plan_parts(text));
    FilledLines lines(rows, origin.first_line);
    for (std::string_view row = lines.next(); !row.empty(); row = lines.next()) {
        located(fmt::format("{}:{}", origin.file, lines.number()),
                [&] { add_row(layout, row, lines.number(), find_letter); });
    }
    if (layout.height == 0) {
        throw InputError(fmt::format("{}: the plan is empty", origin.file));
    }
    const int lines_before = static_cast<int>(std::ranges::count(rows, '\n'));
    parse_plan_parts(text.substr(rows.size()), {origin.file, origin.first_line + lines_before},
                     layout);
    return layout;
}

}  // namespace

Layout parse_layout(std::string_view text, std::string name, std::span<const Fixture> fixtures,
                    const TextOrigin& origin) {
    const Legend legend(fixtures);
    Layout layout = parse_rows(text, origin, [&](std::string_view character, int, int column) {
        if (const std::optional<char> letter = legend.known_letter(character[0])) {
            return *letter;
        }
        const bool printable = character[0] >= ' ' && character[0] <= '~';
        throw InputError(
            fmt::format("{} in column {} is not a fixture or a marker; the letters are {}",
                        printable ? fmt::format("'{}'", character) : "the character", column,
                        legend.letter_list()));
    });
    layout.name = std::move(name);
    return layout;
}

Layout parse_text_plan(std::string_view text, const std::string& file, Legend& legend) {
    return parse_rows(text, {file}, [&](std::string_view character, int line, int column) {
        if (static_cast<unsigned char>(character[0]) < ' ') {
            throw InputError(fmt::format("column {} has a tab or a control character", column));
        }
        const std::optional<char> letter = legend.spelt(character);
        if (!letter) {
            legend.add_unmapped(character, line);
        }
        return letter.value_or(Legend::ignored) != Legend::ignored ? *letter : legend.floor();
    });
}

std::string layout_text(const Layout& layout) {
    std::string text;
    for (std::size_t start = 0; start < layout.letters.size(); start += layout.width) {
        text.append(layout.letters, start, layout.width) += '\n';
    }
    return text + plan_parts_text(layout);
}

}  // namespace aislelab
