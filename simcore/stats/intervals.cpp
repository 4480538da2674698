#include "simcore/stats/intervals.h"

#include <algorithm>
#include <cmath>

namespace aislelab {
namespace {

/// The variance of the ratio, from each unit's residual y - ratio x.
double ratio_variance(const RatioSums& sums) {
    const double ratio = sums.y / sums.x;
    const double residuals = std::max(0.0, sums.yy - 2 * ratio * sums.xy + ratio * ratio * sums.xx);
    return residuals / (sums.x * sums.x) * sums.units / std::max(1.0, sums.units - 1);
}

}  // namespace

Estimate wilson(double successes, double trials) {
    const double share = successes / trials;
    const double pull = z_95 * z_95 / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = z_95 * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
    return {share, successes <= 0 ? 0 : centre - reach, successes >= trials ? 1 : centre + reach};
}

void RatioSums::add(double unit_y, double unit_x) {
    *this += {unit_x != 0 ? 1.0 : 0.0, unit_y,          unit_x,
              unit_y * unit_y,         unit_x * unit_y, unit_x * unit_x};
}

RatioSums& RatioSums::operator+=(const RatioSums& other) {
    units += other.units;
    y += other.y;
    x += other.x;
    yy += other.yy;
    xy += other.xy;
    xx += other.xx;
    return *this;
}

std::optional<Estimate> ratio_estimate(const RatioSums& sums) {
    if (sums.x == 0) {
        return std::nullopt;
    }
    const double ratio = sums.y / sums.x;
    const double reach = z_95 * std::sqrt(ratio_variance(sums));
    return Estimate{ratio, ratio - reach, ratio + reach};
}

std::optional<Estimate> clustered_share(const RatioSums& sums) {
    if (sums.x == 0) {
        return std::nullopt;
    }
    const double share = sums.y / sums.x;
    const double variance = ratio_variance(sums);
    // Where the data say nothing of the correlation, each unit counts as one trial. No correlation
    // is credited with more than the trials that there were.
    const bool informative = sums.x > sums.units && variance > 1e-18;
    const double trials =
        informative ? std::min(share * (1 - share) / variance, sums.x) : sums.units;
    Estimate estimate = wilson(sums.x > sums.units ? share * trials : sums.y, trials);
    estimate.value = share;
    return estimate;
}

Estimate weighted_mix(std::span<const Estimate> parts, std::span<const double> weights) {
    double total = 0;
    double value = 0;
    double below = 0;
    double above = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        total += weights[i];
        value += weights[i] * parts[i].value;
        below = std::hypot(below, weights[i] * (parts[i].value - parts[i].low));
        above = std::hypot(above, weights[i] * (parts[i].high - parts[i].value));
    }
    return Estimate{value, value - below, value + above}.scaled(1 / total);
}

Estimate paired_difference(const PairedCounts& counts) {
    const double total = counts.total();
    const double first_yes = counts.both + counts.only_first;
    const double second_yes = counts.both + counts.only_second;
    const Estimate first = wilson(first_yes, total);
    const Estimate second = wilson(second_yes, total);

    // The phi coefficient, with Newcombe's continuity correction when it is positive.
    const double margins = first_yes * (total - first_yes) * second_yes * (total - second_yes);
    const double association =
        counts.both * counts.neither - counts.only_first * counts.only_second;
    const double corrected = association > 0 ? std::max(association - total / 2, 0.0) : association;
    const double phi = margins > 0 ? corrected / std::sqrt(margins) : 0;

    const auto reach = [&](double a, double b) {
        return std::sqrt(std::max(0.0, a * a - 2 * phi * a * b + b * b));
    };
    const double difference = first.value - second.value;
    return {difference, difference - reach(first.value - first.low, second.high - second.value),
            difference + reach(first.high - first.value, second.value - second.low)};
}

}  // namespace aislelab
