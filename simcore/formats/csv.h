#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// The one reader of CSV and TSV. A first line such as `sep=;` names the separator. Cells are
// trimmed and blank lines left out. A broken quotation is an InputError that names file and line.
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

/// Sees a row as each cell joins it, with the number of rows kept before it. It may throw to refuse
/// a sheet early. A row for which it last returns false is dropped.
using RowFilter = std::function<bool(const SheetRow& row, std::size_t rows_before)>;

/// Splits at the commonest of tab, semicolon and comma.
std::vector<SheetRow> read_sheet(std::string_view text, const std::string& file,
                                 const RowFilter& keep);

/// The rows that hold anything, split at whichever of those separators makes some row a heading,
/// so that commas in notes do not count. With no heading, at the commonest.
std::vector<SheetRow> read_records(std::string_view text, const std::string& file,
                                   const std::function<bool(const SheetRow&)>& is_heading);

}  // namespace aislelab
