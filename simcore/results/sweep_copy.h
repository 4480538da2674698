#pragma once

#include "simcore/results/sweep_catalogue.h"

// Moving stored sweeps between files.
namespace aislelab {

/// Adds the shards in `inputs` to `output` as one complete sweep, equal to a single run of it, and
/// returns its id. A shard given twice counts once, and so does a merge done twice. Throws
/// InputError, before anything is written, for shards of different sweeps or core versions,
/// unfinished or missing. A merge that fails later adds nothing.
std::int64_t merge_shards(const Path& output, const std::vector<Path>& inputs);

/// Writes a new results file, whole or not at all, that holds only these sweeps, numbered from 1.
void extract_sweeps(const Database& source, const std::vector<std::int64_t>& sweep_ids,
                    const Path& output);

}  // namespace aislelab
