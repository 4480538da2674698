#pragma once

#include <string>
#include <string_view>

namespace aislelab {

/// The bytes as UTF-8 with "\n" line ends, whether they are UTF-8 (with or without a byte order
/// mark), UTF-16 or Windows-1252. The result is always valid UTF-8.
std::string decode_text(std::string_view bytes);

}  // namespace aislelab
