#pragma once

#include <optional>
#include <span>
#include <vector>

namespace aislelab {

/// Successes out of trials at one setting of the predictors.
struct BinomialRow {
    /// One value for each coefficient; give a 1 for an intercept.
    std::vector<double> predictors;
    double successes = 0;
    double trials = 0;
};

struct LogisticFit {
    std::vector<double> coefficients;
    std::vector<std::vector<double>> covariance;
    double deviance = 0;
    int residual_degrees = 0;
    /// The binomial coefficients included.
    double log_likelihood = 0;

    [[nodiscard]] double predict(std::span<const double> predictors) const;

    /// The chance of a deviance this large if the model were right; 1 with no degrees to test it
    /// on.
    [[nodiscard]] double goodness_of_fit() const;
};

/// Maximum likelihood by iteratively reweighted least squares. Nothing when there is no finite
/// answer, as with separated or collinear data.
std::optional<LogisticFit> fit_logistic(std::span<const BinomialRow> rows);

}  // namespace aislelab
