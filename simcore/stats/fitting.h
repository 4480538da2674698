#pragma once

#include <functional>
#include <vector>

#include "simcore/stats/intervals.h"

namespace aislelab {

/// A noisy reading of a function at one place.
struct Sample {
    std::vector<double> place;
    double value = 0;
    /// Of the noise; must be positive.
    double variance = 0;
};

/// A smooth stand-in for a costly function whose inputs are about 0 to 1: a Gaussian process with a
/// Matérn 5/2 kernel, and each input's length scale chosen by marginal likelihood.
class Surrogate {
public:
    explicit Surrogate(std::vector<Sample> samples);

    [[nodiscard]] double at(std::span<const double> place) const;

private:
    /// Sets the weights for the present scales, and returns the log likelihood.
    double fit();
    [[nodiscard]] double kernel(std::span<const double> a, std::span<const double> b) const;

    std::vector<Sample> samples_;
    std::vector<double> scales_;
    std::vector<double> weights_;
    double mean_ = 0;
    double spread_ = 0;
};

using Residuals = std::function<std::vector<double>(const std::vector<double>&)>;

/// Levenberg-Marquardt: moves `place`, within 0 to 1 in each of the `free` coordinates, to a local
/// least of the sum of squared residuals, and returns that sum.
double minimise_squares(const Residuals& residuals, const std::vector<std::size_t>& free,
                        std::vector<double>& place);

struct GroupedFit {
    std::vector<double> coefficients;
    std::vector<double> fitted;
    /// For each group, how far its noise pulls each coefficient. They add up to zero.
    std::vector<std::vector<double>> pulls;
};

/// Least squares, for rows that come in independent groups of `stride`.
GroupedFit fit_by_groups(const std::vector<std::vector<double>>& rows,
                         const std::vector<double>& responses, std::size_t stride);

/// Least squares with an intercept: the slope on each column of `rows`. The limits allow for noise
/// that differs from row to row (HC3). There must be more rows than columns and intercept.
std::vector<Estimate> linear_slopes(const std::vector<std::vector<double>>& rows,
                                    const std::vector<double>& responses);

}  // namespace aislelab
