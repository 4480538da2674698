#pragma once

#include <optional>
#include <span>

// All intervals are two-sided, at 95%.
namespace aislelab {

inline constexpr double z_95 = 1.959963984540054;

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] Estimate scaled(double factor) const {
        return {value * factor, low * factor, high * factor};
    }

    friend bool operator==(const Estimate&, const Estimate&) = default;
};

/// A proportion with Wilson's score limits. `trials` must be positive.
Estimate wilson(double successes, double trials);

/// Sums for the ratio sum(y) / sum(x) over independent units, each of which gives one y and one x.
/// While these are whole numbers the sums are exact, and so do not depend on the order of adding.
struct RatioSums {
    /// Units whose x is not zero.
    double units = 0;
    double y = 0;
    double x = 0;
    double yy = 0;
    double xy = 0;
    double xx = 0;

    void add(double unit_y, double unit_x);
    RatioSums& operator+=(const RatioSums& other);
};

/// The ratio with normal limits from its linearised variance; nothing when sum(x) is zero.
std::optional<Estimate> ratio_estimate(const RatioSums& sums);

/// For y successes in x correlated trials a unit: Wilson limits on the effective number of trials.
/// With one trial a unit they are the plain Wilson limits.
std::optional<Estimate> clustered_share(const RatioSums& sums);

/// The weighted mean of independent estimates, with limits recovered from theirs (Zou's MOVER).
Estimate weighted_mix(std::span<const Estimate> parts, std::span<const double> weights);

/// Counts of paired yes-or-no outcomes.
struct PairedCounts {
    double both = 0;
    double only_first = 0;
    double only_second = 0;
    double neither = 0;

    [[nodiscard]] double total() const { return both + only_first + only_second + neither; }
};

/// The first proportion less the second, with Newcombe's limits for paired data.
Estimate paired_difference(const PairedCounts& counts);

}  // namespace aislelab
