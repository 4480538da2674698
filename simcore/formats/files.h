#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "simcore/formats/decoding.h"

namespace aislelab {

using Path = std::filesystem::path;

/// The file's text as UTF-8 with "\n" line ends, whether it was saved as UTF-8 (with or without a
/// byte order mark), UTF-16 or Windows-1252. Throws IoError, or InputError past the size limit.
std::string read_text_file(const Path& path);

/// The extension in lower case, without its dot.
std::string extension_of(const Path& path);

/// Writes an AtomicFile of the kind that these bytes are.
void write_file(const Path& path, std::string_view bytes);

/// The system's words for the last failed call.
std::string last_system_error();

}  // namespace aislelab
