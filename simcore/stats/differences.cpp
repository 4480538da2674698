#include "simcore/stats/differences.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/erf.hpp>

namespace aislelab {

Estimate independent_difference(const Estimate& first, const Estimate& second) {
    const double difference = first.value - second.value;
    return {difference,
            difference - std::hypot(first.value - first.low, second.high - second.value),
            difference + std::hypot(first.high - first.value, second.value - second.low)};
}

double mcnemar_exact(const PairedCounts& counts) {
    const double disagreeing = counts.only_first + counts.only_second;
    if (disagreeing == 0) {
        return 1;
    }
    return std::min(1.0, 2 * cdf(boost::math::binomial(disagreeing, 0.5),
                                 std::min(counts.only_first, counts.only_second)));
}

double two_proportion_test(double first_yes, double first_total, double second_yes,
                           double second_total) {
    const double pooled = (first_yes + second_yes) / (first_total + second_total);
    const double variance = pooled * (1 - pooled) * (1 / first_total + 1 / second_total);
    const double gap = std::abs(first_yes / first_total - second_yes / second_total);
    return variance > 0 ? std::erfc(gap / std::sqrt(2 * variance)) : 1;
}

TestedDifference paired_ratio_difference(std::span<const RatioUnit> first,
                                         std::span<const RatioUnit> second) {
    RatioSums one;
    RatioSums other;
    for (std::size_t i = 0; i < first.size(); ++i) {
        one.add(first[i].y, first[i].x);
        other.add(second[i].y, second[i].x);
    }
    const auto pull = [](const RatioUnit& unit, const RatioSums& sums) {
        return (unit.y - sums.y / sums.x * unit.x) / sums.x;
    };
    double squares = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        squares += std::pow(pull(first[i], one) - pull(second[i], other), 2);
    }
    const double units = std::min(one.units, other.units);
    const double error = std::sqrt(squares * units / (units - 1));
    const double gap = one.y / one.x - other.y / other.x;
    const boost::math::students_t student(units - 1);
    const double reach = quantile(student, 0.975) * error;
    return {{gap, gap - reach, gap + reach},
            gap == 0 ? 1 : 2 * cdf(student, -std::abs(gap) / std::max(error, 1e-12))};
}

TestedDifference independent_test(const Estimate& first, const Estimate& second) {
    const Estimate gap = independent_difference(first, second);
    const double error = (gap.value > 0 ? gap.value - gap.low : gap.high - gap.value) / z_95;
    return {gap, std::erfc(std::abs(gap.value) / std::max(error, 1e-12) / std::numbers::sqrt2)};
}

double widening_for_looks(int looks) {
    return looks == 1 ? 1 : std::numbers::sqrt2 * boost::math::erfc_inv(0.05 / looks) / z_95;
}

std::vector<double> holm_corrected(const std::vector<double>& p_values) {
    std::vector<std::size_t> order(p_values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return p_values[i]; });
    std::vector<double> corrected(p_values.size());
    auto left = static_cast<double>(order.size());
    double largest = 0;
    for (const std::size_t i : order) {
        largest = std::max(largest, std::min(1.0, left-- * p_values[i]));
        corrected[i] = largest;
    }
    return corrected;
}

Estimate mean_estimate(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    if (values.size() < 2) {
        return {mean, mean, mean};
    }
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const double reach = quantile(boost::math::students_t(count - 1), 0.975) *
                         std::sqrt(squares / (count - 1) / count);
    return {mean, mean - reach, mean + reach};
}

Estimate percentile_estimate(double value, std::vector<double> resampled) {
    std::ranges::sort(resampled);
    const std::size_t tail = resampled.size() / 40;
    return {value, std::min(value, resampled[tail]),
            std::max(value, resampled[resampled.size() - 1 - tail])};
}

}  // namespace aislelab
