// In place of xlsx_sink.cpp, in a build without libxlsxwriter.
#include "simcore/base/error.h"
#include "simcore/formats/tables/xlsx_sink.h"

namespace aislelab {

bool can_write_workbooks() {
    return false;
}

void write_workbook(const AtomicFile& /*file*/, const std::vector<Sheet>& /*sheets*/,
                    std::uint32_t /*sheet_rows*/) {
    throw InputError(
        "this build has no libxlsxwriter, so it cannot write .xlsx files. Write a .csv for Excel "
        "instead (`export --bom`)");
}

}  // namespace aislelab
