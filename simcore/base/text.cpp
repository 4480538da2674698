#include "simcore/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"

namespace aislelab {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

/// Reads all of `text`, which may start with a plus sign, as a Number.
template <typename Number>
std::optional<Number> read_whole_text(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number{};
    const char* first = text.data();
    const char* last = first + text.size();
    const auto [end, error] = std::from_chars(first, last, number);
    return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

}  // namespace

std::string_view trim(std::string_view text) {
    return boost::trim_copy_if(text, boost::is_any_of(" \t\r\n"));
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    boost::split(parts, text, [&](char letter) { return letter == separator; });
    for (std::string& part : parts) {
        part = trim(part);
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string lower_case(std::string_view text) {
    return boost::to_lower_copy(std::string(text), std::locale::classic());
}

std::string capitalised(std::string_view text) {
    return boost::to_upper_copy(std::string(text.substr(0, 1)), std::locale::classic())
        .append(text.substr(text.empty() ? 0 : 1));
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    return boost::replace_all_copy(std::string(text), from, to);
}

std::optional<double> to_number(std::string_view text) {
    const std::optional<double> number = read_whole_text<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::int64_t parse_whole_number(std::string_view text, std::int64_t low, std::int64_t high) {
    const auto number = read_whole_text<std::int64_t>(text);
    if (!number || *number < low || *number > high) {
        throw InputError(fmt::format("'{}' is not a whole number from {} to {}", text,
                                     grouped_text(low), grouped_text(high)));
    }
    return *number;
}

std::string exact_text(double number) {
    return fmt::format("{}", number + 0.0);  // Adding zero turns -0 into 0.
}

std::string short_text(double number) {
    return fmt::format("{:.6g}", number + 0.0);
}

std::string grouped_text(std::int64_t number) {
    return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(std::abs(number)));
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped_text(count), noun, count == 1 ? "" : "s");
}

std::string duration_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::ceil(seconds));
    if (whole < 60) {
        return fmt::format("{} s", whole);
    }
    if (whole < 3600) {
        return fmt::format("{} min {} s", whole / 60, whole % 60);
    }
    return fmt::format("{} h {} min", whole / 3600, whole % 3600 / 60);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    if (known.empty()) {
        return {};
    }
    const std::string lower = lower_case(word.substr(0, 200));
    const auto nearest = std::ranges::min_element(known, {}, [&](const std::string& name) {
        // A key typed without its section, such as chase_speed, is the closest of misses.
        return name.ends_with("." + lower) ? 0 : edit_distance(lower, lower_case(name));
    });
    return fmt::format("; did you mean '{}'?", *nearest);
}

}  // namespace aislelab
