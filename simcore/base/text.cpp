#include "simcore/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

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
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (true) {
        const std::size_t end = text.find(separator);
        parts.emplace_back(trim(text.substr(0, end)));
        if (end == std::string_view::npos) {
            return parts;
        }
        text.remove_prefix(end + 1);
    }
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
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
