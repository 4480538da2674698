#pragma once

#include "simcore/formats/tables/table.h"

namespace aislelab {

/// Excel's limit, the heading included.
inline constexpr std::uint32_t xlsx_sheet_rows = 1'048'576;

/// Streams a table into the file's temporary as a workbook, with a new sheet whenever one is full.
/// Text is always stored as text, never as a formula.
std::unique_ptr<TableSink> make_xlsx_sink(const AtomicFile& file,
                                          std::uint32_t sheet_rows = xlsx_sheet_rows);

}  // namespace aislelab
