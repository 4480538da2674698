#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace aislelab {

struct FilledCell {
    /// From 0.
    int column = 0;
    std::string text;
};

/// One row of a spreadsheet.
struct SheetRow {
    int line = 0;
    /// How many cells it has, empty ones included.
    int size = 0;
    std::vector<FilledCell> filled;
};

/// A plan is refused as soon as it is too large to be one; records may fill the file.
enum class SheetKind : std::uint8_t { plan, records };

/// Splits CSV or TSV into rows of trimmed cells, leaving out blank lines. The separator is the one
/// that a first line `sep=;` names, or else the commonest of tab, semicolon and comma. Throws
/// InputError for a broken quotation, or for more than a plan could hold.
std::vector<SheetRow> split_cells(std::string_view text, const std::string& file,
                                  SheetKind kind = SheetKind::plan);

}  // namespace aislelab
