#include "simcore/formats/layouts/cells.h"

#include "simcore/base/limits.h"
#include "simcore/formats/layouts/legend.h"

namespace aislelab {

std::vector<SheetRow> split_cells(std::string_view text, const std::string& file) {
    // Leaves room for titles and margins around the largest plan.
    constexpr std::size_t most_rows = 2 * limits::plan_side;
    return read_sheet(text, file, [](const SheetRow& row, std::size_t before) {
        const bool fits = before < most_rows;
        check_plan_size(std::ssize(row.filled),
                        fits || row.filled.empty() ? 0 : static_cast<std::int64_t>(before));
        return fits;
    });
}

}  // namespace aislelab
