#include "simcore/stats/fitting.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <Eigen/Cholesky>

namespace aislelab {
namespace {

Eigen::VectorXd as_column(const std::vector<double>& values) {
    return Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values));
}

/// A coordinate that presses against its bound gets no slope, and so stays there.
Eigen::MatrixXd slopes_at(const Residuals& residuals, const std::vector<std::size_t>& free,
                          const std::vector<double>& place, const Eigen::VectorXd& here) {
    Eigen::MatrixXd slopes(here.size(), std::ssize(free));
    for (Eigen::Index column = 0; column < slopes.cols(); ++column) {
        std::vector<double> nudged = place;
        const double at = place[free[column]];
        const double step = at > 0.5 ? -1e-6 : 1e-6;
        nudged[free[column]] += step;
        slopes.col(column) = (as_column(residuals(nudged)) - here) / step;
        const double uphill = slopes.col(column).dot(here);
        if ((at <= 0 && uphill > 0) || (at >= 1 && uphill < 0)) {
            slopes.col(column).setZero();
        }
    }
    return slopes;
}

}  // namespace

Surrogate::Surrogate(std::vector<Sample> samples)
    : samples_(std::move(samples)), scales_(samples_.front().place.size(), 1.0) {
    const auto count = static_cast<double>(samples_.size());
    for (const Sample& sample : samples_) {
        mean_ += sample.value / count;
    }
    for (const Sample& sample : samples_) {
        spread_ += 2 * (std::pow(sample.value - mean_, 2) + sample.variance) / count;
    }
    double best = fit();
    for (int pass = 0; pass < 2; ++pass) {
        for (double& scale : scales_) {
            for (const double tried : {0.15, 0.3, 0.55, 1.0, 2.0, 5.0}) {
                const double kept = std::exchange(scale, tried);
                const double likelihood = fit();
                scale = likelihood > best ? tried : kept;
                best = std::max(best, likelihood);
            }
        }
    }
    fit();
}

double Surrogate::kernel(std::span<const double> a, std::span<const double> b) const {
    double squares = 0;
    for (std::size_t i = 0; i < scales_.size(); ++i) {
        const double gap = (a[i] - b[i]) / scales_[i];
        squares += 5 * gap * gap;
    }
    const double distance = std::sqrt(squares);
    return spread_ * (1 + distance + squares / 3) * std::exp(-distance);
}

double Surrogate::fit() {
    const Eigen::Index count = std::ssize(samples_);
    Eigen::MatrixXd covariance(count, count);
    Eigen::VectorXd values(count);
    for (Eigen::Index i = 0; i < count; ++i) {
        for (Eigen::Index j = 0; j <= i; ++j) {
            covariance(i, j) = covariance(j, i) = kernel(samples_[i].place, samples_[j].place);
        }
        covariance(i, i) += samples_[i].variance;
        values[i] = samples_[i].value - mean_;
    }
    const Eigen::LDLT<Eigen::MatrixXd> factors(covariance);
    const Eigen::VectorXd weights = factors.solve(values);
    weights_.assign(weights.begin(), weights.end());
    return -(values.dot(weights) + factors.vectorD().array().log().sum()) / 2;
}

double Surrogate::at(std::span<const double> place) const {
    double value = mean_;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
        value += weights_[i] * kernel(place, samples_[i].place);
    }
    return value;
}

double minimise_squares(const Residuals& residuals, const std::vector<std::size_t>& free,
                        std::vector<double>& place) {
    Eigen::VectorXd here = as_column(residuals(place));
    double damping = 1e-2;
    for (int round = 0; round < 40 && !free.empty(); ++round) {
        const Eigen::MatrixXd slopes = slopes_at(residuals, free, place, here);
        const double before = here.squaredNorm();
        while (damping < 1e6 && here.squaredNorm() >= before) {
            Eigen::MatrixXd normal = slopes.transpose().lazyProduct(slopes);
            normal.diagonal().array() += damping;
            const Eigen::VectorXd uphill = slopes.transpose().lazyProduct(here);
            const Eigen::VectorXd step = Eigen::LDLT<Eigen::MatrixXd>(normal).solve(uphill);
            std::vector<double> next = place;
            for (Eigen::Index i = 0; i < step.size(); ++i) {
                next[free[i]] = std::clamp(place[free[i]] - step[i], 0.0, 1.0);
            }
            const Eigen::VectorXd there = as_column(residuals(next));
            damping *= there.squaredNorm() < before ? 0.2 : 10;
            if (there.squaredNorm() < before) {
                place = next;
                here = there;
            }
        }
        if (before - here.squaredNorm() <= 1e-6 * before) {
            break;
        }
    }
    return here.squaredNorm();
}

GroupedFit fit_by_groups(const std::vector<std::vector<double>>& rows,
                         const std::vector<double>& responses, std::size_t stride) {
    const Eigen::Index columns = std::ssize(rows.front());
    Eigen::MatrixXd normal = 1e-9 * Eigen::MatrixXd::Identity(columns, columns);
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(columns);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Eigen::VectorXd row = as_column(rows[i]);
        normal += row.lazyProduct(row.transpose());
        sums += row * responses[i];
    }
    const Eigen::LDLT<Eigen::MatrixXd> factors(normal);
    const Eigen::VectorXd coefficients = factors.solve(sums);
    GroupedFit fit{{coefficients.begin(), coefficients.end()}, {}, {}};
    // The fit has taken up some of the noise.
    const double restored =
        1 / std::sqrt(1 - static_cast<double>(columns) / static_cast<double>(rows.size()));
    for (std::size_t first = 0; first < rows.size(); first += stride) {
        sums.setZero();
        for (std::size_t i = first; i < first + stride; ++i) {
            fit.fitted.push_back(as_column(rows[i]).dot(coefficients));
            sums += as_column(rows[i]) * (responses[i] - fit.fitted.back()) * restored;
        }
        const Eigen::VectorXd pull = factors.solve(sums);
        fit.pulls.emplace_back(pull.begin(), pull.end());
    }
    return fit;
}

std::vector<Estimate> linear_slopes(const std::vector<std::vector<double>>& rows,
                                    const std::vector<double>& responses) {
    const Eigen::Index columns = std::ssize(rows.front());
    Eigen::MatrixXd design = Eigen::MatrixXd::Ones(std::ssize(rows), columns + 1);
    for (Eigen::Index i = 0; i < design.rows(); ++i) {
        design.row(i).head(columns) = as_column(rows[i]).transpose();
    }
    Eigen::MatrixXd normal = design.transpose().lazyProduct(design);
    normal.diagonal().array() += 1e-9;  // A column that never changes is then merely unknown.
    const Eigen::LDLT<Eigen::MatrixXd> factors(normal);
    const Eigen::VectorXd slopes =
        factors.solve(Eigen::VectorXd(design.transpose().lazyProduct(as_column(responses))));
    Eigen::ArrayXd variances = Eigen::ArrayXd::Zero(columns + 1);
    for (Eigen::Index i = 0; i < design.rows(); ++i) {
        const Eigen::VectorXd row = design.row(i);
        const Eigen::VectorXd pull = factors.solve(row);
        const double left_out =
            (responses[i] - row.dot(slopes)) / std::max(1e-6, 1 - row.dot(pull));
        variances += (pull.array() * left_out).square();
    }
    std::vector<Estimate> estimates;
    for (Eigen::Index i = 0; i < columns; ++i) {
        const double reach = z_95 * std::sqrt(variances[i]);
        estimates.push_back({slopes[i], slopes[i] - reach, slopes[i] + reach});
    }
    return estimates;
}

}  // namespace aislelab
