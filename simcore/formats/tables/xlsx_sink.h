#pragma once

#include "simcore/formats/atomic_file.h"
#include "simcore/formats/tables/table.h"

namespace aislelab {

/// Excel's limit, the heading included.
inline constexpr std::uint32_t xlsx_sheet_rows = 1'048'576;

struct Sheet {
    /// Empty for Excel's usual one.
    std::string name;
    std::function<void(TableSink&)> produce;
};

/// False in a build without libxlsxwriter, where write_workbook() throws InputError to say so.
bool can_write_workbooks();

/// Streams tables into the file's temporary as a workbook. A table that fills its sheet goes on in
/// another. Text is stored as text, never as a formula, and so is a whole number past 2^53.
void write_workbook(const AtomicFile& file, const std::vector<Sheet>& sheets,
                    std::uint32_t sheet_rows = xlsx_sheet_rows);

}  // namespace aislelab
