#pragma once

#include <functional>

#include "simcore/stats/designs.h"
#include "simcore/stats/intervals.h"

namespace aislelab {

/// Saltelli's design, in groups of `inputs + 2` points: A, B, and then A with each input in turn
/// taken from B.
std::vector<UnitPoint> saltelli_design(std::size_t groups, std::size_t inputs, std::uint64_t seed);

/// The response at one point: a single exact value, or two or more noisy readings of it.
using Readings = std::vector<double>;

struct SobolIndex {
    /// The share of the variance that the input causes alone.
    Estimate first;
    /// The share in which it has any part.
    Estimate total;
};

struct SobolAnalysis {
    double mean = 0;
    /// Of the response itself, without the noise of its readings.
    Estimate variance;
    /// With no variance shown, every index is 0 with limits of 0 and 1.
    std::vector<SobolIndex> indices;
};

/// An unbiased estimate of the product of the two means.
double product_of_means(const Readings& first, const Readings& second);

/// `parts` are the variance, and then each input's first-order and total part of it. `resample`
/// gives the same for a new bootstrap sample on each call.
SobolAnalysis summarise_shares(double mean, const std::vector<double>& parts,
                               const std::function<std::vector<double>()>& resample);

/// The estimators of Saltelli and of Jansen, with limits from a bootstrap over the groups.
/// `responses` are in the design's order. Within a group, the readings in one place may share their
/// noise. Only readings in different places are multiplied, so noise adds nothing to any index.
SobolAnalysis sobol_indices(std::span<const Readings> responses, std::size_t inputs,
                            std::uint64_t seed);

}  // namespace aislelab
