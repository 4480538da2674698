#pragma once

#include <algorithm>
#include <vector>

#include "simcore/tuning/parameter_rows.h"

namespace aislelab {

/// Every other value of a flag or a choice. For a number, legal values on both sides of the present
/// one, far enough off to matter.
inline std::vector<double> other_values(const Parameter& parameter, double now) {
    std::vector<double> values{std::min(now == 0 ? 5 : now * 3, parameter.limits.high),
                               parameter.limits.low};
    if (parameter.is_category()) {
        values.clear();
        for (int value = 0; value <= parameter.limits.high; ++value) {
            values.push_back(value);
        }
    }
    std::erase(values, now);
    return values;
}

/// Whether it is one of those that AISLE 7 does not use.
inline bool is_of_the_extras(const Parameter& parameter) {
    return parameter.key.starts_with("measure.miss_") ||
           std::ranges::count(rows::sense_rows(), parameter.key, &rows::Plain::key) +
                   std::ranges::count(rows::guard_rows(), parameter.key, &rows::Plain::key) >
               0;
}

}  // namespace aislelab
