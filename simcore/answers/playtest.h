#pragma once

#include <map>

#include "simcore/results/playtests.h"

// The one reader of playtests. It takes CSV or TSV with a `night` column, and either `outcome` or
// both `attempts` and `escapes`. Beside `outcome`, `attempts` or `count` says how many attempts the
// row stands for. Titles above the heading, other columns, notes that start with "# " and a row of
// totals are passed over. It throws InputError, naming the lines, for anything that it would have
// to guess at.
namespace aislelab {

struct NightTally {
    std::int64_t attempts = 0;
    std::int64_t escapes = 0;

    friend bool operator==(NightTally, NightTally) = default;
};

/// By night.
using Playtest = std::map<int, NightTally>;

/// Counts every attempt in the file, and reads no other column.
Playtest parse_playtest(std::string_view text, const std::string& file, int night_count);

inline constexpr std::array<std::string_view, 10> playtest_fields{
    "night",   "outcome",    "attempts",    "escapes", "player",
    "attempt", "duration_s", "duration_ms", "end_x_m", "end_y_m"};

/// How a file's own names translate. Keys are in lower case.
struct PlaytestMapping {
    /// From one of playtest_fields to the file's heading.
    std::map<std::string, std::string> columns = {};
    /// From the file's word to an outcome.
    std::map<std::string, std::string> outcomes = {};
    double units_per_metre = 1;
};

struct PlaytestSheet {
    std::vector<PersonAttempt> attempts;
    std::vector<std::string> unread_columns;
};

/// With all of playtest_fields that the file has. A night may be given by the name of its plan.
PlaytestSheet read_playtest(std::string_view text, const std::string& file, const Game& game,
                            const PlaytestMapping& mapping);

/// Whether its first line says that no person played.
bool says_it_is_synthetic(std::string_view text);

}  // namespace aislelab
