#include "simcore/stats/polynomial_indices.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "simcore/base/random.h"
#include "simcore/stats/differences.h"
#include "simcore/stats/fitting.h"

namespace aislelab {
namespace {

constexpr int highest_degree = 4;
/// Of the variance. The fit stands unless it is shown to miss more.
constexpr double missable_share = 0.005;

/// The product of a polynomial in each of two inputs. With a second degree of 0 it has one input.
struct Term {
    std::size_t first = 0;
    int first_degree = 0;
    std::size_t second = 0;
    int second_degree = 0;
};

int degree_for(std::int64_t levels) {
    return levels == 0 ? highest_degree
                       : static_cast<int>(std::min<std::int64_t>(highest_degree, levels - 1));
}

/// Legendre's polynomials, or over steps Gram's, with a mean square of 1.
std::array<double, highest_degree + 1> polynomials_at(double place, std::int64_t levels) {
    const auto count = static_cast<double>(levels);
    const double x = (levels == 0 ? place : (std::floor(place * count) + 0.5) / count) - 0.5;
    const auto link = [&](double n) {
        return n * std::sqrt((1 - (levels == 0 ? 0 : n * n / (count * count))) / (16 * n * n - 4));
    };
    std::array<double, highest_degree + 1> values{1};
    for (int n = 0; n < degree_for(levels); ++n) {
        values[n + 1] = (x * values[n] - (n > 0 ? link(n) * values[n - 1] : 0)) / link(n + 1);
    }
    return values;
}

/// Products have degrees that add up to at most `joint_degree`.
std::vector<Term> terms_up_to(std::span<const std::int64_t> levels, int joint_degree) {
    std::vector<Term> terms;
    for (std::size_t first = 0; first < levels.size(); ++first) {
        for (int degree = 1; degree <= degree_for(levels[first]); ++degree) {
            terms.push_back({first, degree, first, 0});
            for (std::size_t second = 0; second < first; ++second) {
                for (int other = 1;
                     other <= std::min(degree_for(levels[second]), joint_degree - degree);
                     ++other) {
                    terms.push_back({first, degree, second, other});
                }
            }
        }
    }
    return terms;
}

/// Each term's value, and then a 1.
std::vector<double> terms_at(const std::vector<Term>& terms, const UnitPoint& point,
                             std::span<const std::int64_t> levels) {
    std::vector<std::array<double, highest_degree + 1>> polynomials(point.size());
    std::ranges::transform(point, levels, polynomials.begin(), polynomials_at);
    std::vector<double> row(terms.size() + 1, 1.0);
    std::ranges::transform(terms, row.begin(), [&](const Term& term) {
        return polynomials[term.first][term.first_degree] *
               polynomials[term.second][term.second_degree];
    });
    return row;
}

/// As summarise_shares() takes them. Noise adds `inflation` to each squared coefficient.
std::vector<double> polynomial_parts(const std::vector<Term>& terms, std::size_t inputs,
                                     const std::vector<double>& coefficients,
                                     const std::vector<double>& inflation, double times) {
    std::vector<double> parts(1 + 2 * inputs);
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const double variance = coefficients[i] * coefficients[i] - times * inflation[i];
        parts[0] += variance;
        parts[2 + 2 * terms[i].first] += variance;
        parts[terms[i].second_degree == 0 ? 1 + 2 * terms[i].first : 2 + 2 * terms[i].second] +=
            variance;
    }
    return parts;
}

/// The variance of what the fit leaves over, without the noise.
Estimate missed_variance(std::span<const Readings> responses, const std::vector<double>& fitted,
                         std::size_t stride) {
    std::vector<double> groups(responses.size() / stride);
    for (std::size_t point = 0; point < responses.size(); ++point) {
        Readings left = responses[point];
        for (double& reading : left) {
            reading -= fitted[point];
        }
        groups[point / stride] += product_of_means(left, left) / static_cast<double>(stride);
    }
    return mean_estimate(groups);
}

}  // namespace

std::optional<SobolAnalysis> polynomial_indices(std::span<const UnitPoint> design,
                                                std::span<const Readings> responses,
                                                std::span<const std::int64_t> levels,
                                                std::uint64_t seed) {
    const std::size_t stride = levels.size() + 2;
    const std::size_t groups = design.size() / stride;
    const std::size_t most_terms = std::min<std::size_t>(groups, 400);
    std::vector<Term> terms = terms_up_to(levels, highest_degree);
    for (int joint_degree = highest_degree - 1; joint_degree > 0 && terms.size() > most_terms;
         --joint_degree) {
        terms = terms_up_to(levels, joint_degree);
    }
    if (terms.size() > most_terms) {
        return std::nullopt;
    }
    std::vector<std::vector<double>> rows(design.size());
    std::vector<double> means(design.size());
    for (std::size_t point = 0; point < design.size(); ++point) {
        rows[point] = terms_at(terms, design[point], levels);
        means[point] = std::reduce(responses[point].begin(), responses[point].end()) /
                       static_cast<double>(responses[point].size());
    }
    const GroupedFit fit = fit_by_groups(rows, means, stride);
    std::vector<double> inflation(fit.coefficients.size());
    for (const std::vector<double>& pull : fit.pulls) {
        std::ranges::transform(inflation, pull, inflation.begin(),
                               [](double sum, double part) { return sum + part * part; });
    }
    const std::vector<double> parts =
        polynomial_parts(terms, levels.size(), fit.coefficients, inflation, 1);
    if (missed_variance(responses, fit.fitted, stride).low >
        missable_share * std::max(0.0, parts[0]) + 1e-18) {
        return std::nullopt;
    }
    // A resample moves the coefficients by the pulls of its groups, and so holds the noise twice.
    Random random(mix_bits(seed));
    return summarise_shares(fit.coefficients.back(), parts, [&] {
        std::vector<double> moved = fit.coefficients;
        for (std::size_t draw = 0; draw < groups; ++draw) {
            std::ranges::transform(moved, fit.pulls[random.below(static_cast<int>(groups))],
                                   moved.begin(), std::plus());
        }
        return polynomial_parts(terms, levels.size(), moved, inflation, 2);
    });
}

}  // namespace aislelab
