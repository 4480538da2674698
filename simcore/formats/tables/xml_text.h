#pragma once

#include <string>

namespace aislelab {

/// The text with all that XML cannot hold taken out: a control character becomes a space, and
/// invalid UTF-8 or a noncharacter U+FFFD. Markup is left as it is.
std::string xml_characters(std::string text);

}  // namespace aislelab
