#pragma once

#include "simcore/results/database.h"

// Tidying the sweeps of a file that is open for writing. Each throws InputError, and changes
// nothing, for an id that the file lacks.
namespace aislelab {

/// Throws InputError for a blank name.
void rename_sweep(const Database& database, std::int64_t sweep_id, const std::string& name);

/// Replaces its notes; an empty text removes them.
void annotate_sweep(const Database& database, std::int64_t sweep_id, const std::string& notes);

/// "sweep 2 (stamina), with 9,000 runs and 1 pinned run", for asking before deleting.
std::string describe_for_deleting(const Database& database, std::int64_t sweep_id);

/// Deletes all of the sweeps, with their runs and pins, or none. Their ids are never used again,
/// and answers that played them stay. Throws InputError if one is being played. It then shrinks the
/// file, which can take seconds.
void delete_sweeps(const Database& database, const std::vector<std::int64_t>& sweep_ids);

}  // namespace aislelab
