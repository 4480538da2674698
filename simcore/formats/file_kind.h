#pragma once

#include <cstdint>

#include "simcore/formats/files.h"

namespace aislelab {

enum class FileKind : std::uint8_t { game, sweep, drill, layout, results };

/// Tells by the file's content, and by its extension for a file that does not exist yet.
FileKind kind_of_file(const Path& path);

}  // namespace aislelab
