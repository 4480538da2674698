#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text helpers. None depends on the locale.
namespace aislelab {

std::string_view trim(std::string_view text);

/// Splits at every separator and trims each part. Empty parts are kept.
std::vector<std::string> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Lower-cases ASCII letters and leaves all other bytes alone.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// A finite number that fills the whole text, or nothing.
std::optional<double> to_number(std::string_view text);

/// A whole number from `low` to `high`; throws InputError otherwise.
std::int64_t parse_whole_number(std::string_view text, std::int64_t low, std::int64_t high);

/// The shortest text that reads back as the same number.
std::string exact_text(double number);

/// At most six significant digits, for labels.
std::string short_text(double number);

/// 1234567 becomes "1,234,567".
std::string grouped_text(std::int64_t number);

/// "1 night", "2 nights".
std::string counted(std::int64_t count, std::string_view noun);

/// "45 s", "3 min 20 s", "2 h 5 min".
std::string duration_text(double seconds);

/// "; did you mean 'x'?" for the known name nearest to `word`, or "" when there are none.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

}  // namespace aislelab
