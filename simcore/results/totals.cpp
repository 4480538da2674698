#include "simcore/results/totals.h"

#include "simcore/results/database.h"

namespace aislelab {

Totals::Totals(SQLite::Database& connection)
    : read_(connection,
            "SELECT units, y, x, yy, xy, xx FROM totals WHERE cell_id = ? AND measure = ?"),
      write_(connection, "INSERT OR REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)") {
}

RatioSums Totals::read(std::int64_t cell_id, const Measure& measure) {
    RatioSums sums;
    bind_all(read_, {cell_id, std::string(measure.key)});
    if (read_.executeStep()) {
        sums = {read_.getColumn(0), read_.getColumn(1), read_.getColumn(2),
                read_.getColumn(3), read_.getColumn(4), read_.getColumn(5)};
    }
    read_.reset();
    return sums;
}

void Totals::add(std::int64_t cell_id, const Measure& measure, const RatioSums& more,
                 int tick_rate) {
    RatioSums sums = read(cell_id, measure);
    sums += more;
    std::vector<Field> row{
        cell_id, std::string(measure.key), sums.units, sums.y, sums.x, sums.yy, sums.xy, sums.xx};
    append_estimate(row, measure.estimate(sums, tick_rate));
    execute(write_, row);
}

}  // namespace aislelab
