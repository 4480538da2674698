#pragma once

#include <vector>

#include "simcore/stats/intervals.h"

// Whether two proportions differ. All tests are two-sided.
namespace aislelab {

/// The first of two independent estimates less the second. From Wilson limits, this is Newcombe's
/// hybrid score interval.
Estimate independent_difference(const Estimate& first, const Estimate& second);

/// McNemar's exact test: the chance of so uneven a split of the pairs that disagree.
double mcnemar_exact(const PairedCounts& counts);

/// The pooled score test for two independent proportions.
double two_proportion_test(double first_yes, double first_total, double second_yes,
                           double second_total);

/// What one unit adds to a ratio sum(y) / sum(x).
struct RatioUnit {
    double y = 0;
    double x = 0;
};

/// A difference, and the chance of one as large where there is none.
struct TestedDifference {
    Estimate difference;
    double p = 1;
};

/// The first ratio less the second, where unit i is the same on both sides: Student's test on the
/// linearised difference. Each side needs two or more units whose x is not zero.
TestedDifference paired_ratio_difference(std::span<const RatioUnit> first,
                                         std::span<const RatioUnit> second);

/// independent_difference(), with the normal test that its limits imply.
TestedDifference independent_test(const Estimate& first, const Estimate& second);

/// How much wider a 95% interval must be to hold at all of this many looks (Bonferroni).
double widening_for_looks(int looks);

/// Holm's correction. Calling those under 0.05 real is wrong, for any of them, at most 5% of the
/// time.
std::vector<double> holm_corrected(const std::vector<double>& p_values);

/// The mean of independent values, with Student's limits. One value is its own limits.
Estimate mean_estimate(std::span<const double> values);

/// The middle 95% of resampled estimates, widened if need be to hold `value`.
Estimate percentile_estimate(double value, std::vector<double> resampled);

}  // namespace aislelab
