#pragma once

#include "simcore/formats/csv.h"

namespace aislelab {

/// read_sheet(), refusing a sheet as soon as it is too large to be a plan.
std::vector<SheetRow> split_cells(std::string_view text, const std::string& file);

}  // namespace aislelab
