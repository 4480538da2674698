#include "simcore/answers/playtest_cells.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"

namespace aislelab {

bool is_listed(std::string_view words, const std::string& word) {
    return std::ranges::count(split(words, ','), word) > 0;
}

std::string bare_cell(std::string_view cell) {
    std::string text = replace_all(replace_all(lower_case(cell), "\u00a0", " "), "\u202f", " ");
    if (text.starts_with("=\"") && text.ends_with('"') && text.size() > 2) {
        text = text.substr(2, text.size() - 3);
    }
    return std::string(trim(std::string_view(text).substr(text.starts_with('\'') ? 1 : 0)));
}

std::string heading_word(std::string_view cell) {
    const std::string text = bare_cell(cell);
    const std::size_t start = std::min(text.size(), text.find_first_not_of("#_ "));
    const std::size_t end =
        std::min(text.size(), text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", start));
    const std::string rest = text.substr(end, text.find('(', end) - end);
    const std::size_t next = std::min(rest.size(), rest.find_first_not_of(" _-#.:?*"));
    const bool plain =
        is_listed(",no,no.,nr,number,count,total", std::string(trim(rest.substr(next))));
    return plain && text.find('%') == std::string::npos ? text.substr(start, end - start) : "";
}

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

std::string heading_key(std::string_view cell) {
    std::string text = bare_cell(cell);
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, ' ');
    std::vector<std::string> words = split(text, ' ');
    std::erase(words, "");
    return join(words, "_");
}

double parse_decimal(const std::string& cell) {
    const std::size_t comma = cell.find(',');
    if (comma != std::string::npos && cell.size() - comma == 4 && !cell.starts_with("0,")) {
        throw InputError(
            fmt::format("'{}' may be thousands or decimals; write decimals with a point", cell));
    }
    const std::optional<double> number = to_number(replace_all(cell, ",", "."));
    if (!number) {
        throw InputError(fmt::format("'{}' is not a number", cell));
    }
    return *number;
}

double parse_duration(const std::string& cell) {
    const std::vector<std::string> parts = split(cell, ':');
    if (parts.size() > 3 || cell.find('-') != std::string::npos) {
        throw InputError(fmt::format("'{}' is not a length of time", cell));
    }
    double total = 0;
    for (const std::string& part : parts) {
        total = 60 * total + parse_decimal(part);
    }
    return total;
}

std::string parse_outcome(const std::string& cell) {
    const std::string word =
        is_listed("0.0,1.0,0.00,1.00", replace_all(cell, ",", ".")) ? cell.substr(0, 1) : cell;
    for (const char* words : {"escaped,escape,win,won,survived,success,yes,y,true,1", "caught,died",
                              "timeout,timed out", "alarm", "lost,loss,fail,failed,no,n,false,0"}) {
        if (is_listed(words, word)) {
            return split(words, ',').front();
        }
    }
    throw InputError(
        fmt::format("'{}' is not an outcome; use escaped, caught or timeout, or yes and no", cell));
}

}  // namespace aislelab
