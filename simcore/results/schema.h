#pragma once

#include "simcore/base/limits.h"
#include "simcore/results/database.h"

namespace aislelab {

/// "ASLB", in `PRAGMA application_id`.
inline constexpr int application_id = 0x41534c42;
/// In `PRAGMA user_version`.
inline constexpr int format_version = 3;

/// Each sweep owns a span of run ids, so an id never depends on the order in which runs finish.
constexpr std::int64_t run_id_of(std::int64_t sweep_id, std::int64_t run_index) {
    return (sweep_id - 1) * limits::runs + run_index + 1;
}

/// The first and last id that a sweep's runs and cells can have, as query arguments.
inline std::vector<Field> run_id_span(std::int64_t sweep_id) {
    return {run_id_of(sweep_id, 0), run_id_of(sweep_id, limits::runs - 1)};
}

/// Takes the file, which may be blank, through the steps that it lacks. Call it in a transaction.
/// Returns whether it rewrote a file that was not blank.
bool upgrade_schema(SQLite::Database& connection);

/// Lets this connection read an older file as if it had been upgraded, and leaves the file as it
/// is.
void show_as_current_format(SQLite::Database& connection);

}  // namespace aislelab
