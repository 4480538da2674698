#pragma once

#include <span>
#include <string_view>

#include "simcore/sim/record.h"
#include "simcore/stats/intervals.h"

namespace aislelab {

enum class MeasureKind : std::uint8_t {
    /// Successes out of trials, with Wilson limits clustered by run.
    rate,
    /// A part of a continuous whole, such as of the night's time.
    fraction,
    mean,
    /// A mean of values stored in ticks, shown in seconds.
    mean_of_ticks,
    /// A mean of values stored in thousandths of the unit.
    mean_of_thousandths,
};

/// What one run adds to a measure, which is sum(y) / sum(x) over the first attempts of a cell.
struct Tally {
    std::int64_t y = 0;
    std::int64_t x = 0;
};

/// One thing that is summarised for every cell, and that a chart can have on its y axis.
struct Measure {
    std::string_view key;
    std::string_view label;
    /// Empty for a share or a count.
    std::string_view unit;
    MeasureKind kind;
    Tally (*tally)(const RunRecord&);
    std::string_view description;

    [[nodiscard]] bool is_share() const {
        return kind == MeasureKind::rate || kind == MeasureKind::fraction;
    }

    /// Nothing when no run had anything to add, as with chase measures and no chases.
    [[nodiscard]] std::optional<Estimate> estimate(const RatioSums& sums, int tick_rate) const;
};

std::span<const Measure> measure_table();

/// Null for an unknown key.
const Measure* find_measure(std::string_view key);

}  // namespace aislelab
