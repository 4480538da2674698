#pragma once

#include <fmt/format.h>

#include "simcore/tuning/roster.h"

// Text for users, from templates whose named slots take a game's words. The slots are {level},
// {hunter}, {player}, {place}, {item} and {scanner}, each also in the forms {Level}, {levels} and
// {a level}. Parameters' and measures' labels and descriptions are such templates.
namespace aislelab {

/// Fills the slots, and leaves all other text and braces as they are.
std::string reworded(const GameWords& words, std::string_view text);

/// The template that names a section of the parameters: "{Hunter}" for `hunter`.
std::string section_title(std::string_view section);

std::string vphrase(const GameWords& words, std::string_view format, fmt::format_args arguments);

/// fmt::format() with slots as well: `phrase(words, "{Level} {}", 3)`. Users' text goes in the
/// arguments, where a brace is only a brace.
template <typename... Arguments>
std::string phrase(const GameWords& words, std::string_view format, const Arguments&... arguments) {
    return vphrase(words, format, fmt::make_format_args(arguments...));
}

}  // namespace aislelab
