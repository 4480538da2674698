#pragma once

#include <fmt/format.h>

#include "simcore/tuning/roster.h"

// Our own sentences in a game's words: "level" for "night", "guard" for "hunter". Never pass a
// user's text through these, or a plan called "night shift" would be renamed.
namespace aislelab {

/// Keeps capitals, plurals and "a" or "an" right, and leaves keys and options such as
/// `hunter.leash` alone.
std::string reworded(const GameWords& words, std::string_view own_text);

std::string vphrase(const GameWords& words, fmt::string_view own_format,
                    fmt::format_args arguments);

/// fmt::format(), with the format reworded and the arguments left as they are.
template <typename... Arguments>
std::string phrase(const GameWords& words, fmt::format_string<Arguments...> own_format,
                   Arguments&&... arguments) {
    return vphrase(words, own_format, fmt::make_format_args(arguments...));
}

}  // namespace aislelab
