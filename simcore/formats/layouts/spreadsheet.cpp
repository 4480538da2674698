#include "simcore/formats/layouts/spreadsheet.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/cells.h"

namespace aislelab {
namespace {

using SheetRows = std::span<const SheetRow>;

constexpr int most_title_rows = 8;

bool has_content(const SheetRow& row) {
    return !row.filled.empty();
}

/// Spreadsheets keep `@` from starting a formula with an apostrophe, and some save that too.
std::optional<char> cell_letter(std::string_view text, Legend& legend) {
    const std::optional<char> letter = legend.spelt(text);
    return !letter && text.size() == 2 && text[0] == '\'' ? legend.spelt(text.substr(1)) : letter;
}

bool occurs_in(SheetRows rows, const std::string& text) {
    return std::ranges::any_of(rows, [&](const SheetRow& row) {
        return std::ranges::count(row.filled, text, &FilledCell::text) > 0;
    });
}

/// Whether the row is a title above the others. It must not pass for a row of the plan that merely
/// holds an unmapped name: such a row is read, so that the name is reported.
bool is_title(const SheetRow& row, SheetRows below, Legend& legend) {
    const auto next = std::ranges::find_if(below, has_content);
    if (next == below.end() || std::ssize(row.filled) >= below.back().size) {
        return false;
    }
    const auto is_stray_text = [&](const FilledCell& cell) {
        return cell.text.size() > 1 && !cell_letter(cell.text, legend) &&
               !occurs_in(below, cell.text);
    };
    if (row.filled.size() > 3 || !std::ranges::all_of(row.filled, is_stray_text)) {
        return false;
    }
    const int span = next->filled.back().column - next->filled.front().column + 1;
    const bool above_solid_row = span > 1 && span == std::ssize(next->filled);
    const bool has_words = row.filled.front().text.find(' ') != std::string::npos;
    return row.size != below.back().size || has_words || above_solid_row;
}

SheetRows without_titles(SheetRows rows, Legend& legend) {
    for (int titles = 0; titles < most_title_rows; ++titles) {
        const auto first = std::ranges::find_if(rows, has_content);
        if (first == rows.end() || !is_title(*first, {first + 1, rows.end()}, legend)) {
            break;
        }
        rows = {std::find_if(first + 1, rows.end(), has_content), rows.end()};
    }
    return rows;
}

/// The part of a sheet that is the plan.
struct SheetArea {
    SheetRows rows;
    int left = 0;
    int width = 0;
};

/// The least area that holds every filled cell.
SheetArea filled_area(SheetRows rows) {
    while (!rows.empty() && !has_content(rows.back())) {
        rows = rows.first(rows.size() - 1);
    }
    rows = {std::ranges::find_if(rows, has_content), rows.end()};
    int left = std::numeric_limits<int>::max();
    int right = 0;
    for (const SheetRow& row : rows) {
        if (has_content(row)) {
            left = std::min(left, row.filled.front().column);
            right = std::max(right, row.filled.back().column);
        }
    }
    return {rows, left, right - left + 1};
}

/// Whether the area is a whole plan, with its outline drawn and somewhere to stand, and not just
/// some fixtures on an open floor.
bool is_whole_plan(const SheetArea& area, Legend& legend) {
    const auto is_full = [&](const SheetRow& row) { return std::ssize(row.filled) == area.width; };
    const auto has_both_ends = [&](const SheetRow& row) {
        return has_content(row) && row.filled.front().column == area.left &&
               row.filled.back().column == area.left + area.width - 1;
    };
    const auto is_open = [&](const FilledCell& cell) {
        const std::optional<char> letter = cell_letter(cell.text, legend);
        return letter && (is_marker_letter(*letter) || *letter == legend.floor());
    };
    return !area.rows.empty() && is_full(area.rows.front()) && is_full(area.rows.back()) &&
           std::ranges::all_of(area.rows, has_both_ends) &&
           std::ranges::any_of(area.rows, [&](const SheetRow& row) {
               return !is_full(row) || std::ranges::any_of(row.filled, is_open);
           });
}

/// LDtk ends every row but the last with a comma.
void drop_closing_separators(std::vector<SheetRow>& rows) {
    const auto is_one_longer = [&](const SheetRow& row) {
        return row.size == rows.back().size + 1 && std::ssize(row.filled) == rows.back().size &&
               row.filled.back().column == row.size - 2;
    };
    if (rows.size() > 1 && std::all_of(rows.begin(), rows.end() - 1, is_one_longer)) {
        for (SheetRow& row : rows) {
            row.size = rows.back().size;
        }
    }
}

void check_rows_match(SheetRows rows, const std::string& file) {
    for (const SheetRow& row : rows) {
        if (row.size != rows.front().size) {
            throw InputError(fmt::format("{}:{}: this row has {}, and the first has {}", file,
                                         row.line, counted(row.size, "cell"), rows.front().size));
        }
    }
}

std::string row_letters(const SheetRow& row, const SheetArea& area, Legend& legend) {
    std::string letters(area.width, Legend::ignored);
    for (const FilledCell& cell : row.filled) {
        if (const std::optional<char> letter = cell_letter(cell.text, legend)) {
            letters[cell.column - area.left] = *letter;
        } else {
            legend.add_unmapped(cell.text, row.line);
        }
    }
    if (letters.find(Legend::ignored) != std::string::npos) {
        std::ranges::replace(letters, Legend::ignored, legend.floor());
    }
    return letters;
}

}  // namespace

Layout parse_spreadsheet(std::string_view text, const std::string& file, Legend& legend) {
    std::vector<SheetRow> sheet = split_cells(text, file);
    drop_closing_separators(sheet);
    const SheetRows rows = without_titles(sheet, legend);
    if (rows.empty()) {
        throw InputError(fmt::format("{}: the plan is empty", file));
    }
    SheetArea area = filled_area(rows);
    if (!located(file, [&] { return is_whole_plan(area, legend); })) {
        area = {rows, 0, rows.front().size};
    }
    check_rows_match(area.rows, file);
    Layout layout{{}, area.width, static_cast<int>(area.rows.size()), {}};
    located(file, [&] {
        check_plan_size(layout.width, layout.height);
        for (const SheetRow& row : area.rows) {
            layout.letters += row_letters(row, area, legend);
        }
    });
    return layout;
}

std::string spreadsheet_text(const Layout& layout, char separator) {
    std::string text;
    for (std::size_t square = 0; square < layout.letters.size(); ++square) {
        const std::string cell(1, layout.letters[square]);
        text += cell.find_first_of(",;\"") == 0
                    ? fmt::format("\"{}\"", replace_all(cell, "\"", "\"\""))
                    : cell;
        text += (square + 1) % layout.width == 0 ? '\n' : separator;
    }
    return text;
}

}  // namespace aislelab
