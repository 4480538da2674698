#pragma once

#include <cstdint>
#include <vector>

#include "simcore/stats/intervals.h"

namespace aislelab {

/// Successes out of trials by a crowd in which each kind of member has a known rate.
struct MixtureRow {
    std::vector<double> rates;
    double successes = 0;
    double trials = 0;

    [[nodiscard]] double mixed(std::span<const double> weights) const;
};

/// The share of each kind that makes the rows most likely, by expectation maximisation. Rates must
/// lie strictly between 0 and 1.
std::vector<double> fit_mixture(std::span<const MixtureRow> rows);

/// The same shares, with limits from a parametric bootstrap. It also redraws each rate, as one
/// measured in `rate_trials` trials.
std::vector<Estimate> mixture_estimates(std::span<const MixtureRow> rows, double rate_trials,
                                        std::uint64_t seed);

}  // namespace aislelab
