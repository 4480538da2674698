#pragma once

#include "simcore/results/database.h"

// Exports of many views at once. With `sweep_ids`, they hold only those sweeps' rows.
namespace aislelab {

/// A new SQLite file in which every public view is a plain table, and every column has one declared
/// type. A column that mixes numbers and words becomes text.
void export_flat(const Database& database, const std::vector<std::int64_t>& sweep_ids,
                 const Path& output);

/// An .xlsx file with a sheet for each view that sums runs up, and one for their dictionary.
void export_workbook(const Database& database, const std::vector<std::int64_t>& sweep_ids,
                     const Path& output);

}  // namespace aislelab
