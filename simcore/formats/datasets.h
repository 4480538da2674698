#pragma once

#include <vector>

#include "simcore/formats/files.h"

namespace aislelab {

inline constexpr std::string_view default_game = "aisle7";

/// The folder of shipped data sets: $AISLELAB_DATASETS, else the one installed beside the program,
/// else the checkout that it was built from.
Path datasets_folder();

/// The game file for a shipped name such as `harbor-siege` or `harbor-siege/before`, or for a path
/// relative to `folder`.
Path locate_game(std::string_view name_or_path, const Path& folder);

/// The file itself, or else the shipped one of that name. `kind` is "sweeps" or "drills".
Path locate_file(std::string_view name_or_path, std::string_view kind);

/// The shipped files of one kind, sorted.
std::vector<Path> shipped_files(std::string_view kind);

bool is_shipped(const Path& file);

}  // namespace aislelab
