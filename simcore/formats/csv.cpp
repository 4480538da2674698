#include "simcore/formats/csv.h"

#include <algorithm>
#include <array>

#include <boost/spirit/home/x3.hpp>
#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// The commonest outside quotes first.
std::vector<char> likely_separators(std::string_view text) {
    std::array<int, 256> counts{};
    bool quoted = false;
    for (const unsigned char byte : text) {
        quoted = byte != '\n' && quoted != (byte == '"');
        counts[byte] += quoted ? 0 : 1;
    }
    std::vector<char> separators{'\t', ';', ','};
    stable_sort_by(separators, [&](unsigned char byte) { return -counts[byte]; });
    return separators;
}

/// Takes one cell off the front of the text. A quotation mark is special only at a cell's start: a
/// plain cell may hold one, as in 5" or ="1".
std::string take_cell(std::string_view& text, char separator) {
    namespace x3 = boost::spirit::x3;
    const auto ending = x3::lit(separator) | '\n' | '\r' | x3::eoi;
    const auto blanks = *((x3::lit(' ') | '\t') - separator);
    const auto doubled_quote = x3::lit("\"\"") >> x3::attr('"');
    const char* at = text.data();
    const char* const end = at + text.size();
    std::string cell;
    if (!x3::parse(at, end, &(blanks >> '"'))) {
        x3::parse(at, end, *(x3::char_ - ending), cell);
    } else if (!x3::parse(at, end, blanks >> '"' >> *(doubled_quote | ~x3::char_('"')) >> '"',
                          cell)) {
        throw InputError("a quotation mark opens a cell, and none closes it");
    } else if (!x3::parse(at, end, blanks >> &ending)) {
        throw InputError("there is text after the quotation mark that closes a cell");
    }
    text = {at, end};
    return cell;
}

/// Takes a row, up to its line end. Returns what `keep` last said of it.
bool take_row(std::string_view& text, char separator, SheetRow& row,
              const std::function<bool()>& keep) {
    for (;; text.remove_prefix(1)) {
        const std::string cell = take_cell(text, separator);
        if (const std::string_view content = trim(cell); !content.empty()) {
            row.filled.push_back({row.size, std::string(content)});
        }
        ++row.size;
        if (!text.starts_with(separator)) {
            return (row.size > 1 || !row.filled.empty()) && keep();
        }
        keep();
    }
}

std::vector<SheetRow> read_rows(std::string_view text, char separator, const std::string& file,
                                const RowFilter& keep) {
    if (text.size() > 4 && lower_case(text.substr(0, 4)) == "sep=" && text[4] != '\n') {
        separator = text[4];
        text.remove_prefix(std::min(text.find('\n'), text.size()));
    }
    std::vector<SheetRow> rows;
    for (int line = 1; !text.empty();) {
        const std::string_view rest = text;
        SheetRow row{line, 0, {}};
        try {
            if (take_row(text, separator, row, [&] { return keep(row, rows.size()); })) {
                rows.push_back(std::move(row));
            }
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}: {}", file, line, error.what()));
        }
        text.remove_prefix(text.empty() ? 0 : 1);
        line +=
            static_cast<int>(std::ranges::count(rest.substr(0, rest.size() - text.size()), '\n'));
    }
    return rows;
}

}  // namespace

std::vector<SheetRow> read_sheet(std::string_view text, const std::string& file,
                                 const RowFilter& keep) {
    return read_rows(text, likely_separators(text).front(), file, keep);
}

std::vector<SheetRow> read_records(std::string_view text, const std::string& file,
                                   const std::function<bool(const SheetRow&)>& is_heading) {
    const RowFilter is_filled = [](const SheetRow& row, std::size_t) {
        return !row.filled.empty();
    };
    for (const char separator : likely_separators(text)) {
        bool headed = false;
        const RowFilter look = [&](const SheetRow& row, std::size_t before) {
            // Only near the top, and once for each filled cell, so that huge rows stay quick.
            const bool grew = !row.filled.empty() && row.filled.back().column == row.size - 1;
            headed = headed || (grew && before < 100 && row.filled.size() < 200 && is_heading(row));
            return is_filled(row, before);
        };
        try {
            if (std::vector<SheetRow> rows = read_rows(text, separator, file, look); headed) {
                return rows;
            }
        } catch (const InputError&) {
            if (headed) {
                throw;
            }
        }
    }
    return read_sheet(text, file, is_filled);
}

}  // namespace aislelab
