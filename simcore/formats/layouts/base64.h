#pragma once

#include <string>
#include <string_view>

namespace aislelab {

std::string to_base64(std::string_view bytes);

/// Skips white space, and does not insist on padding. Throws InputError for any other character
/// that is no digit.
std::string from_base64(std::string_view text);

}  // namespace aislelab
