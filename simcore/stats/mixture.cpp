#include "simcore/stats/mixture.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "simcore/base/random.h"
#include "simcore/stats/differences.h"

namespace aislelab {
namespace {

constexpr int mixture_resamples = 400;

/// Binomial: exact for few trials, and by the normal curve for many.
double drawn_successes(Random& random, double trials, double rate) {
    if (trials > 200) {
        const double spread = std::sqrt(trials * rate * (1 - rate));
        return std::clamp(trials * rate + spread * random.bell(), 0.0, trials);
    }
    double successes = 0;
    for (int trial = 0; trial < trials; ++trial) {
        successes += random.chance(rate) ? 1 : 0;
    }
    return successes;
}

}  // namespace

double MixtureRow::mixed(std::span<const double> weights) const {
    return std::inner_product(rates.begin(), rates.end(), weights.begin(), 0.0);
}

std::vector<double> fit_mixture(std::span<const MixtureRow> rows) {
    const std::size_t kinds = rows.front().rates.size();
    std::vector<double> weights(kinds, 1.0 / static_cast<double>(kinds));
    std::vector<double> pull(kinds);
    double moved = 1;
    for (int round = 0; round < 5000 && moved > 1e-7; ++round) {
        std::ranges::fill(pull, 0);
        for (const MixtureRow& row : rows) {
            const double rate = row.mixed(weights);
            for (std::size_t i = 0; i < kinds; ++i) {
                pull[i] += row.successes * row.rates[i] / rate +
                           (row.trials - row.successes) * (1 - row.rates[i]) / (1 - rate);
            }
        }
        // Rounding errors in the sum would otherwise grow with every round, where no mix fits well.
        const double trials = std::inner_product(weights.begin(), weights.end(), pull.begin(), 0.0);
        moved = 0;
        for (std::size_t i = 0; i < kinds; ++i) {
            moved += weights[i] * std::abs(pull[i] / trials - 1);
            weights[i] *= pull[i] / trials;
        }
    }
    return weights;
}

std::vector<Estimate> mixture_estimates(std::span<const MixtureRow> rows, double rate_trials,
                                        std::uint64_t seed) {
    const std::vector<double> weights = fit_mixture(rows);
    std::vector<std::vector<double>> resampled(weights.size());
    Random random(mix_bits(seed));
    for (int resample = 0; resample < mixture_resamples; ++resample) {
        std::vector<MixtureRow> redrawn(rows.begin(), rows.end());
        for (MixtureRow& row : redrawn) {
            row.successes = drawn_successes(random, row.trials, row.mixed(weights));
            for (double& rate : row.rates) {
                rate = (drawn_successes(random, rate_trials, rate) + 0.5) / (rate_trials + 1);
            }
        }
        const std::vector<double> refitted = fit_mixture(redrawn);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            resampled[i].push_back(refitted[i]);
        }
    }
    std::vector<Estimate> estimates(weights.size());
    std::ranges::transform(weights, resampled, estimates.begin(), percentile_estimate);
    return estimates;
}

}  // namespace aislelab
