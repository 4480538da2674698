#include "simcore/stats/sobol_indices.h"

#include <algorithm>
#include <numeric>

#include "simcore/base/random.h"
#include "simcore/stats/differences.h"

namespace aislelab {
namespace {

constexpr int sobol_resamples = 1000;

Readings less_readings(Readings first, const Readings& second) {
    std::ranges::transform(first, second, first.begin(), std::minus());
    return first;
}

/// What one group adds to the variance, and then to each input's first-order and total part.
std::vector<double> variance_terms(std::span<const Readings> group, double mean) {
    const Readings level(group[0].size(), mean);
    const Readings a = less_readings(group[0], level);
    const Readings b = less_readings(group[1], level);
    std::vector<double> terms{(product_of_means(a, a) + product_of_means(b, b)) / 2};
    for (const Readings& crossed : group.subspan(2)) {
        const Readings change = less_readings(crossed, group[0]);
        terms.push_back(product_of_means(b, change));
        terms.push_back(product_of_means(change, change) / 2);
    }
    return terms;
}

/// Over the groups that `pick` names.
template <typename Pick>
std::vector<double> mean_terms(const std::vector<std::vector<double>>& terms, Pick pick) {
    std::vector<double> sums(terms.front().size());
    for (std::size_t i = 0; i < terms.size(); ++i) {
        std::ranges::transform(sums, terms[pick(i)], sums.begin(), std::plus());
    }
    for (double& sum : sums) {
        sum /= static_cast<double>(terms.size());
    }
    return sums;
}

/// A first-order share cannot truly pass the total, though its estimate may.
std::vector<double> as_shares(std::vector<double> parts) {
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        parts[i + 1] = parts[0] > 0 ? std::clamp(parts[i + 1] / parts[0], 0.0, 1.0) : 0;
        parts[i] = parts[0] > 0 ? std::clamp(parts[i] / parts[0], 0.0, parts[i + 1]) : 0;
    }
    return parts;
}

}  // namespace

double product_of_means(const Readings& first, const Readings& second) {
    const auto count = static_cast<double>(first.size());
    const double all = std::accumulate(first.begin(), first.end(), 0.0) *
                       std::accumulate(second.begin(), second.end(), 0.0);
    const double shared = std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
    return first.size() == 1 ? all : (all - shared) / (count * (count - 1));
}

SobolAnalysis summarise_shares(double mean, const std::vector<double>& parts,
                               const std::function<std::vector<double>()>& resample) {
    const std::vector<double> values = as_shares(parts);
    std::vector<std::vector<double>> resampled(values.size());
    for (int round = 0; round < sobol_resamples; ++round) {
        const std::vector<double> shares = as_shares(resample());
        for (std::size_t i = 0; i < shares.size(); ++i) {
            resampled[i].push_back(shares[i]);
        }
    }
    const auto estimate = [&](std::size_t i) {
        return percentile_estimate(values[i], resampled[i]);
    };
    SobolAnalysis analysis{mean, estimate(0), {parts.size() / 2, {{0, 0, 1}, {0, 0, 1}}}};
    for (std::size_t input = 0; input < analysis.indices.size() && analysis.variance.low > 1e-18;
         ++input) {
        analysis.indices[input] = {estimate(1 + 2 * input), estimate(2 + 2 * input)};
    }
    return analysis;
}

std::vector<UnitPoint> saltelli_design(std::size_t groups, std::size_t inputs, std::uint64_t seed) {
    std::vector<UnitPoint> design;
    design.reserve(groups * (inputs + 2));
    for (const UnitPoint& both : sobol_points(groups, 2 * inputs, seed)) {
        const auto middle = both.begin() + static_cast<std::ptrdiff_t>(inputs);
        design.emplace_back(both.begin(), middle);
        design.emplace_back(middle, both.end());
        for (std::size_t input = 0; input < inputs; ++input) {
            design.emplace_back(both.begin(), middle)[input] = both[inputs + input];
        }
    }
    return design;
}

SobolAnalysis sobol_indices(std::span<const Readings> responses, std::size_t inputs,
                            std::uint64_t seed) {
    const std::size_t stride = inputs + 2;
    const std::size_t groups = responses.size() / stride;
    double mean = 0;
    for (std::size_t group = 0; group < groups; ++group) {
        for (const Readings& readings : responses.subspan(group * stride, 2)) {
            mean += std::accumulate(readings.begin(), readings.end(), 0.0) /
                    static_cast<double>(readings.size());
        }
    }
    mean /= 2.0 * static_cast<double>(groups);
    std::vector<std::vector<double>> terms(groups);
    for (std::size_t group = 0; group < groups; ++group) {
        terms[group] = variance_terms(responses.subspan(group * stride, stride), mean);
    }
    Random random(mix_bits(seed));
    return summarise_shares(mean, mean_terms(terms, std::identity()), [&] {
        return mean_terms(
            terms, [&](std::size_t /*place*/) { return random.below(static_cast<int>(groups)); });
    });
}

}  // namespace aislelab
