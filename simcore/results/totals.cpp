#include "simcore/results/totals.h"

#include "simcore/base/text.h"
#include "simcore/results/database.h"

namespace aislelab {
namespace {

/// Its first argument is the cell. Each measure then takes its six sums and its estimate.
std::string sql_to_write_totals() {
    std::vector<std::string> rows;
    for (const Measure& measure : measure_table()) {
        rows.push_back("(?1, " + sql_text(measure.key) + ", ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    }
    return "INSERT OR REPLACE INTO totals VALUES " + join(rows, ", ");
}

RatioSums sums_in(const SQLite::Statement& row) {
    return {row.getColumn(0), row.getColumn(1), row.getColumn(2),
            row.getColumn(3), row.getColumn(4), row.getColumn(5)};
}

}  // namespace

Totals::Totals(SQLite::Database& connection)
    : read_one_(connection,
                "SELECT units, y, x, yy, xy, xx FROM totals WHERE cell_id = ? AND measure = ?"),
      read_all_(connection,
                "SELECT units, y, x, yy, xy, xx, measure FROM totals WHERE cell_id = ?"),
      write_(connection, sql_to_write_totals()) {}

RatioSums Totals::read(std::int64_t cell_id, const Measure& measure) {
    bind_all(read_one_, {cell_id, std::string(measure.key)});
    const RatioSums sums = read_one_.executeStep() ? sums_in(read_one_) : RatioSums();
    read_one_.reset();
    return sums;
}

std::vector<RatioSums> Totals::read(std::int64_t cell_id) {
    std::vector<RatioSums> sums(measure_table().size());
    read_all_.bind(1, cell_id);
    while (read_all_.executeStep()) {
        if (const Measure* measure = find_measure(read_all_.getColumn(6).getText());
            measure != nullptr) {
            sums[measure - measure_table().data()] = sums_in(read_all_);
        }
    }
    read_all_.reset();
    return sums;
}

void Totals::add(std::int64_t cell_id, std::span<const RatioSums> more, int tick_rate) {
    std::vector<RatioSums> all = read(cell_id);
    std::vector<Field> arguments{cell_id};
    arguments.reserve(write_.getBindParameterCount());
    for (std::size_t index = 0; index < all.size(); ++index) {
        const RatioSums& sums = all[index] += more[index];
        for (const double sum : {sums.units, sums.y, sums.x, sums.yy, sums.xy, sums.xx}) {
            arguments.emplace_back(sum);
        }
        append_estimate(arguments, measure_table()[index].estimate(sums, tick_rate));
    }
    execute(write_, arguments);
}

}  // namespace aislelab
