#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <variant>
#include <vector>

#include "simcore/formats/files.h"
#include "simcore/stats/intervals.h"

namespace aislelab {

/// One cell of a table. The first alternative is an empty cell.
using Field = std::variant<std::monostate, std::int64_t, double, std::string>;

/// Appends the value and its two limits, or three empty cells.
inline void append_estimate(std::vector<Field>& row, const std::optional<Estimate>& estimate) {
    if (estimate) {
        row.insert(row.end(), {estimate->value, estimate->low, estimate->high});
    } else {
        row.resize(row.size() + 3);
    }
}

/// Takes a table one row at a time: begin(), any number of add(), end().
class TableSink {
public:
    virtual ~TableSink() = default;
    virtual void begin(const std::vector<std::string>& columns) = 0;
    virtual void add(const std::vector<Field>& row) = 0;
    virtual void end() = 0;
};

enum class TableFormat : std::uint8_t { aligned, csv, json };

/// Reads "table", "csv" or "json".
TableFormat parse_table_format(std::string_view word);

/// CSV and JSON have every number exact. An aligned table rounds them for reading, and holds a few
/// thousand rows at a time.
std::unique_ptr<TableSink> make_table_sink(TableFormat format, std::ostream& out);

/// Without it, Excel reads a CSV file in the system's old code page and not as UTF-8.
inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Writes a .csv, .json or .xlsx file, whole or not at all.
void write_table_file(const Path& path, const std::function<void(TableSink&)>& produce,
                      bool with_bom = false);

}  // namespace aislelab
