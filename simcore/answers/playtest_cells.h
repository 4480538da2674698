#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The cells of a playtest, as people type them. Each parser throws InputError for a cell that it
// would have to guess at.
namespace aislelab {

/// `words` are joined by commas.
bool is_listed(std::string_view words, const std::string& word);

/// In lower case, with a spreadsheet's hard spaces and its marks for text taken off.
std::string bare_cell(std::string_view cell);

/// Its first word, as "Attempts (n)" and "night_no" are still those columns; but a rate is no
/// count.
std::string heading_word(std::string_view cell);

/// All its words, joined by underscores: "Duration (s)" is "duration_s".
std::string heading_key(std::string_view cell);

/// Takes "1,200", "1 200" and "12.0" too. "12.000" is 12 or 12,000, and is refused.
std::int64_t parse_count(const std::string& cell);

/// With a decimal point or comma. "1,234" could be either, and is refused.
double parse_decimal(const std::string& cell);

/// A number, or minutes and seconds as "1:23", with or without hours.
double parse_duration(const std::string& cell);

/// "escaped", "caught", "timeout" or "alarm"; "lost" for a word that does not say how.
std::string parse_outcome(const std::string& cell);

}  // namespace aislelab
