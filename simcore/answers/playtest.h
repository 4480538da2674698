#pragma once

#include <map>

#include "simcore/formats/files.h"

namespace aislelab {

struct NightTally {
    std::int64_t attempts = 0;
    std::int64_t escapes = 0;

    friend bool operator==(NightTally, NightTally) = default;
};

/// By night.
using Playtest = std::map<int, NightTally>;

/// Reads CSV or TSV with a `night` column, and either `outcome` or both `attempts` and `escapes`.
/// Beside `outcome`, `attempts` or `count` says how many attempts the row stands for.
/// Titles above the heading, other columns, notes that start with "# " and a row of totals are
/// passed over. Throws InputError, naming the line, for anything that it would have to guess at.
Playtest parse_playtest(std::string_view text, const std::string& file, int night_count);

}  // namespace aislelab
