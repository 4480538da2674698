#pragma once

#include "simcore/formats/layouts/legend.h"

namespace aislelab {

/// Reads CSV or TSV with a letter or a name in each cell; an empty cell is floor. Titles, and the
/// empty margin around a plan whose whole outline is drawn, do not count. Unknown cells are left
/// with the legend as unmapped.
Layout parse_spreadsheet(std::string_view text, const std::string& file, Legend& legend);

/// A letter in every cell.
std::string spreadsheet_text(const Layout& layout, char separator);

}  // namespace aislelab
