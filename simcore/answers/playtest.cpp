#include "simcore/answers/playtest.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/csv.h"

namespace aislelab {
namespace {

constexpr std::string_view night_headings = "night,nights";

bool is_among(std::string_view words, const std::string& word) {
    return std::ranges::count(split(words, ','), word) > 0;
}

/// In lower case, with a spreadsheet's hard spaces and its marks for text taken off.
std::string bare_cell(std::string_view cell) {
    std::string text = replace_all(replace_all(lower_case(cell), "\u00a0", " "), "\u202f", " ");
    if (text.starts_with("=\"") && text.ends_with('"') && text.size() > 2) {
        text = text.substr(2, text.size() - 3);
    }
    return std::string(trim(std::string_view(text).substr(text.starts_with('\'') ? 1 : 0)));
}

/// Its first word, as "Attempts (n)" and "night_no" are still those columns; but a rate is no
/// count.
std::string heading_word(std::string_view cell) {
    const std::string text = bare_cell(cell);
    const std::size_t start = std::min(text.size(), text.find_first_not_of("#_ "));
    const std::size_t end =
        std::min(text.size(), text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", start));
    const std::string rest = text.substr(end, text.find('(', end) - end);
    const std::size_t next = std::min(rest.size(), rest.find_first_not_of(" _-#.:?*"));
    const bool plain =
        is_among(",no,no.,nr,number,count,total", std::string(trim(rest.substr(next))));
    return plain && text.find('%') == std::string::npos ? text.substr(start, end - start) : "";
}

/// Takes "1,200", "1 200" and "12.0" too. "12.000" is 12 or 12,000, and is refused.
std::int64_t parse_count(const std::string& cell) {
    std::string digits = replace_all(replace_all(cell, "'", " "), "’", " ");
    std::ranges::replace(digits, ',', '.');
    if (const std::size_t mark = digits.rfind('.');
        mark != std::string::npos && digits.find_first_not_of('0', mark + 1) == std::string::npos) {
        if (digits.size() - mark != 4) {
            digits.resize(mark);
        } else if (digits.find_first_of(". ") == mark && digits != "0.000") {
            throw InputError(
                fmt::format("'{}' may be thousands or decimals; write it with no separator", cell));
        }
    }
    std::ranges::replace(digits, '.', ' ');
    const std::vector<std::string> groups = split(digits, ' ');
    const bool grouped =
        std::ranges::all_of(groups.begin() + 1, groups.end(),
                            [](const std::string& group) { return group.size() == 3; });
    const std::optional<double> count = to_number(join(groups, ""));
    if (!grouped || (groups.size() > 1 && groups[0].starts_with('0') && count != 0) || !count ||
        *count < 0 || *count > limits::runs || *count != std::floor(*count)) {
        throw InputError(fmt::format("'{}' is not a count", cell));
    }
    return std::llround(*count);
}

bool parse_escape(const std::string& cell) {
    const std::string word =
        is_among("0.0,1.0,0.00,1.00", replace_all(cell, ",", ".")) ? cell.substr(0, 1) : cell;
    if (is_among("escaped,escape,win,won,survived,success,yes,y,true,1", word)) {
        return true;
    }
    if (is_among("caught,timeout,timed out,alarm,loss,lost,died,fail,failed,no,n,false,0", word)) {
        return false;
    }
    throw InputError(
        fmt::format("'{}' is not an outcome; use escaped, caught or timeout, or yes and no", cell));
}

/// The columns that a heading row names; -1 for one that it lacks.
class PlaytestColumns {
public:
    explicit PlaytestColumns(const SheetRow& heading) : night_(find(heading, night_headings)) {
        if (night_ >= 0) {
            attempts_ = find(heading, "attempts,tries,plays,runs,count");
            escapes_ = find(heading, "escapes,escaped,wins");
            outcome_ = find(heading, "outcome,result");
        }
        // Alone, "escaped" holds a yes or a no for each attempt.
        if (attempts_ < 0 && outcome_ < 0) {
            outcome_ = find(heading, "escaped");
        }
    }

    static bool names_nights(const SheetRow& row) {
        return row.filled.size() > 1 && std::ranges::any_of(row.filled, [](const FilledCell& cell) {
                   return is_among(night_headings, heading_word(cell.text));
               });
    }

    [[nodiscard]] bool complete() const { return night_ >= 0 && (has_counts() || outcome_ >= 0); }

    /// A note or a row of totals. A player may be "#12", and a broken formula "#REF!". Throws for a
    /// total with a night, which may be a sum of other rows or the only row of that night.
    [[nodiscard]] bool passes_over(const SheetRow& row) const {
        const std::string first = bare_cell(row.filled.front().text);
        const bool is_total = is_among("total,totals,total:,sum,grand total", first);
        const auto night = std::ranges::find(row.filled, night_, &FilledCell::column);
        if (night != row.filled.end() && night != row.filled.begin() &&
            night->text.find_first_of("0123456789") != std::string::npos) {
            if (is_total) {
                throw InputError(fmt::format(
                    "this row is called '{}', and may count attempts twice; remove or rename it",
                    first));
            }
            return false;
        }
        return first.starts_with("# ") || (first.starts_with('#') && row.filled.size() == 1) ||
               is_total || first == "all";
    }

    void read(const SheetRow& row, int night_count, Playtest& playtest) const {
        std::string night = cell(row, night_, "night");
        night = trim(std::string_view(night).substr(night.starts_with("night") ? 5 : 0));
        const std::int64_t number = located("night", [&] { return parse_count(night); });
        if (number < 1 || number > night_count) {
            throw InputError(fmt::format("there is no night {}: the game has {}", number,
                                         counted(night_count, "night")));
        }
        NightTally more{1, 0};
        if (has_counts()) {
            more = {parse_count(cell(row, attempts_, "attempts")),
                    parse_count(cell(row, escapes_, "escapes"))};
        } else {
            more.attempts = attempts_ < 0 ? 1 : parse_count(cell(row, attempts_, "attempts"));
            more.escapes = parse_escape(cell(row, outcome_, "outcome")) ? more.attempts : 0;
        }
        if (more.escapes > more.attempts) {
            throw InputError(fmt::format("there are {} in {}", counted(more.escapes, "escape"),
                                         counted(more.attempts, "attempt")));
        }
        NightTally& tally = playtest[static_cast<int>(number)];
        tally = {tally.attempts + more.attempts, tally.escapes + more.escapes};
    }

private:
    [[nodiscard]] bool has_counts() const { return attempts_ >= 0 && escapes_ >= 0; }

    static int find(const SheetRow& heading, std::string_view names) {
        int column = -1;
        for (const FilledCell& cell : heading.filled) {
            if (is_among(names, heading_word(cell.text))) {
                if (column >= 0) {
                    throw InputError(
                        fmt::format("two columns could be '{}'; keep one", split(names, ',')[0]));
                }
                column = cell.column;
            }
        }
        return column;
    }

    static std::string cell(const SheetRow& row, int column, std::string_view name) {
        const auto found = std::ranges::find(row.filled, column, &FilledCell::column);
        if (found == row.filled.end()) {
            throw InputError(fmt::format("the cell for {} is empty", name));
        }
        return bare_cell(found->text);
    }

    int night_;
    int attempts_ = -1;
    int escapes_ = -1;
    int outcome_ = -1;
};

std::string missing_columns_text(const std::vector<SheetRow>& rows) {
    std::vector<std::string> found;
    if (!rows.empty()) {
        // The first of the widest rows is the likeliest heading.
        const SheetRow& widest = *std::ranges::max_element(
            rows, {}, [](const SheetRow& row) { return row.filled.size(); });
        for (const FilledCell& cell : widest.filled | std::views::take(12)) {
            found.push_back(fmt::format("'{:.40}'", cell.text));
        }
    }
    return fmt::format(
        "no row names the columns; they are night and outcome, or night, attempts and escapes. {}",
        found.empty() ? "The file is empty" : "Found: " + join(found, ", "));
}

}  // namespace

Playtest parse_playtest(std::string_view text, const std::string& file, int night_count) {
    if (text.starts_with("PK\3\4") || is_among("xlsx,xlsm,xls,ods,numbers", extension_of(file))) {
        throw InputError(file + ": this is a workbook. Save its sheet as CSV, and give that file");
    }
    Playtest playtest;
    std::optional<PlaytestColumns> columns;
    int width = 0;
    const std::vector<SheetRow> rows = read_records(text, file, PlaytestColumns::names_nights);
    for (const SheetRow& row : rows) {
        located(fmt::format("{}:{}", file, row.line), [&] {
            // Files that were joined have a heading each.
            if (const PlaytestColumns heading(row); heading.complete()) {
                columns = heading;
                width = row.size;
            } else if (!columns || columns->passes_over(row)) {
                return;
            } else if (row.filled.back().column >= width) {
                throw InputError(
                    "this row has more cells than the heading; put a cell that holds a separator "
                    "in quotes");
            } else {
                columns->read(row, night_count, playtest);
            }
        });
    }
    std::erase_if(playtest, [](const auto& entry) { return entry.second.attempts == 0; });
    if (playtest.empty()) {
        throw InputError(fmt::format(
            "{}: {}", file,
            columns ? "there are no attempts under the heading" : missing_columns_text(rows)));
    }
    return playtest;
}

}  // namespace aislelab
