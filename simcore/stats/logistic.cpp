#include "simcore/stats/logistic.h"

#include <cmath>
#include <numeric>

#include <Eigen/Cholesky>
#include <boost/math/special_functions/gamma.hpp>

namespace aislelab {
namespace {

constexpr int most_iterations = 50;
/// Converged when no row's log odds move by more than this.
constexpr double fit_tolerance = 1e-10;

double logistic(double log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

double x_log_y(double x, double y) {
    return x > 0 ? x * std::log(y) : 0;
}

void add_fit_statistics(LogisticFit& fit, std::span<const BinomialRow> rows) {
    for (const BinomialRow& row : rows) {
        const double failures = row.trials - row.successes;
        const auto kernel = [&](double share) {
            return x_log_y(row.successes, share) + x_log_y(failures, 1 - share);
        };
        const double fitted = kernel(fit.predict(row.predictors));
        fit.deviance += 2 * (kernel(row.successes / row.trials) - fitted);
        fit.log_likelihood += fitted + boost::math::lgamma(row.trials + 1) -
                              boost::math::lgamma(row.successes + 1) -
                              boost::math::lgamma(failures + 1);
    }
    fit.residual_degrees = static_cast<int>(rows.size() - fit.coefficients.size());
}

}  // namespace

double LogisticFit::predict(std::span<const double> predictors) const {
    return logistic(
        std::inner_product(coefficients.begin(), coefficients.end(), predictors.begin(), 0.0));
}

double LogisticFit::goodness_of_fit() const {
    return residual_degrees > 0
               ? boost::math::gamma_q(residual_degrees / 2.0, std::max(deviance, 0.0) / 2)
               : 1;
}

std::optional<LogisticFit> fit_logistic(std::span<const BinomialRow> rows) {
    if (rows.empty() || rows.size() < rows[0].predictors.size()) {
        return std::nullopt;
    }
    const Eigen::Index terms = std::ssize(rows[0].predictors);
    Eigen::MatrixXd design(std::ssize(rows), terms);
    Eigen::ArrayXd successes(design.rows());
    Eigen::ArrayXd trials(design.rows());
    for (Eigen::Index i = 0; i < design.rows(); ++i) {
        design.row(i) = Eigen::RowVectorXd::Map(rows[i].predictors.data(), terms);
        successes[i] = rows[i].successes;
        trials[i] = rows[i].trials;
    }

    Eigen::VectorXd coefficients = Eigen::VectorXd::Zero(terms);
    for (int iteration = 0; iteration < most_iterations; ++iteration) {
        const Eigen::ArrayXd share = design.lazyProduct(coefficients).unaryExpr(&logistic);
        const Eigen::MatrixXd weighted =
            (trials * share * (1 - share)).matrix().asDiagonal() * design;
        const Eigen::LDLT<Eigen::MatrixXd> information(design.transpose().lazyProduct(weighted));
        if (information.vectorD().minCoeff() <= 1e-14 * information.vectorD().maxCoeff()) {
            return std::nullopt;
        }
        const Eigen::VectorXd score =
            design.transpose().lazyProduct((successes - trials * share).matrix());
        const Eigen::VectorXd step = information.solve(score);
        coefficients += step;
        if (design.lazyProduct(step).cwiseAbs().maxCoeff() < fit_tolerance) {
            LogisticFit fit;
            fit.coefficients.assign(coefficients.begin(), coefficients.end());
            for (Eigen::Index term = 0; term < terms; ++term) {
                const Eigen::VectorXd column =
                    information.solve(Eigen::VectorXd(Eigen::VectorXd::Unit(terms, term)));
                fit.covariance.emplace_back(column.begin(), column.end());
            }
            add_fit_statistics(fit, rows);
            return fit;
        }
    }
    return std::nullopt;
}

}  // namespace aislelab
