#pragma once

#include <cstdint>

#include "simcore/formats/files.h"

namespace aislelab {

enum class FileKind : std::uint8_t {
    game,
    sweep,
    drill,
    layout,
    results,
    checks,
    table,
    picture,
    page,
    junit,
    other
};

/// For messages: "results file", "plan".
std::string_view noun_for(FileKind kind);

/// Tells by the content where that has a signature, and otherwise by the name's extension.
FileKind kind_of_bytes(std::string_view bytes, const Path& name);

/// The same for a file, which need not exist.
FileKind kind_of_file(const Path& path);

}  // namespace aislelab
