#include <cmath>

#include <gmock/gmock.h>

#include "simcore/base/random.h"
#include "simcore/figures/figures.h"
#include "simcore/stats/logistic.h"

namespace aislelab {
namespace {

/// How often, in 2,000 seeded experiments, the limits hold the truth.
double coverage_of(double truth, const std::function<Estimate(Random&)>& experiment) {
    Random random(7);
    int hits = 0;
    for (int i = 0; i < 2000; ++i) {
        const Estimate estimate = experiment(random);
        hits += Interval{estimate.low, estimate.high}.contains(truth) ? 1 : 0;
    }
    return hits / 2000.0;
}

/// 150 runs of 1 to 6 chases. Half the bots escape 95% of theirs and half 45%, so 70% in all.
RatioSums correlated_chases(Random& random) {
    RatioSums sums;
    for (int run = 0; run < 150; ++run) {
        const double skill = random.chance(0.5) ? 0.95 : 0.45;
        const int chases = 1 + random.below(6);
        int escaped = 0;
        for (int chase = 0; chase < chases; ++chase) {
            escaped += random.chance(skill) ? 1 : 0;
        }
        sums.add(escaped, chases);
    }
    return sums;
}

/// The curve through successes out of 1,000 at x = 0, 1, 2...
std::vector<PlotPoint> curve_through(const std::vector<double>& successes) {
    std::vector<PlotPoint> points;
    points.reserve(successes.size());
    for (const double count : successes) {
        points.push_back({static_cast<double>(points.size()), wilson(count, 1000), 1000});
    }
    return fitted_curve(points, std::vector<double>(points.size(), 1000));
}

TEST(ClusteredShare, CoversTheTruthWherePlainWilsonLimitsDoNot) {
    const auto clustered = [](Random& random) {
        return *clustered_share(correlated_chases(random));
    };
    const auto plain = [](Random& random) {
        const RatioSums sums = correlated_chases(random);
        return wilson(sums.y, sums.x);
    };
    EXPECT_NEAR(coverage_of(0.7, clustered), 0.95, 0.015);
    EXPECT_LT(coverage_of(0.7, plain), 0.9);
}

TEST(ClusteredShare, IsWilsonWithOneTrialAUnitAndNothingWithNone) {
    RatioSums sums;
    sums.add(0, 0);
    EXPECT_FALSE(clustered_share(sums));
    for (int run = 0; run < 29; ++run) {
        sums.add(run == 0 ? 1 : 0, 1);
    }
    EXPECT_NEAR(clustered_share(sums)->low, 0.0061, 5e-5);
    EXPECT_NEAR(clustered_share(sums)->high, 0.1718, 5e-5);
}

TEST(PairedDifference, CoversTheTruth) {
    // The first holds for 60% and the second for 50%, mostly of the same bots.
    const auto experiment = [](Random& random) {
        PairedCounts counts;
        for (int bot = 0; bot < 200; ++bot) {
            const double draw = random.unit();
            if (draw < 0.6) {
                ++(draw < 0.45 ? counts.both : counts.only_first);
            } else {
                ++(draw < 0.65 ? counts.only_second : counts.neither);
            }
        }
        return paired_difference(counts);
    };
    EXPECT_NEAR(coverage_of(0.1, experiment), 0.955, 0.015);
}

TEST(WeightedMix, AddsTheReachesInQuadrature) {
    const std::vector<Estimate> parts{{0.2, 0.1, 0.4}, {0.6, 0.5, 0.8}};
    const Estimate mix = weighted_mix(parts, std::array{3.0, 4.0});
    EXPECT_NEAR(mix.value, 3.0 / 7, 1e-12);
    EXPECT_NEAR(mix.low, 2.5 / 7, 1e-12);
    EXPECT_NEAR(mix.high, 4.0 / 7, 1e-12);
}

TEST(Logistic, SeparatedOrCollinearDataGiveNoFit) {
    using Rows = std::vector<BinomialRow>;
    EXPECT_FALSE(
        fit_logistic(Rows{{{1, 0}, 0, 9}, {{1, 1}, 0, 9}, {{1, 2}, 9, 9}, {{1, 3}, 9, 9}}));
    EXPECT_FALSE(fit_logistic(Rows{{{1, 0}, 0, 9}, {{1, 1}, 4, 9}, {{1, 2}, 9, 9}}));
    EXPECT_FALSE(fit_logistic(Rows{{{1, 0}, 9, 9}, {{1, 1}, 9, 9}, {{1, 2}, 9, 9}}));
    EXPECT_FALSE(fit_logistic(Rows{{{1, 2}, 3, 9}, {{1, 2}, 5, 9}}));
    EXPECT_FALSE(fit_logistic(Rows{}));
}

TEST(FittedCurve, FollowsLogisticPoints) {
    // The odds are 1:9, 1:3, 1:1, 3:1 and 9:1.
    const std::vector<PlotPoint> curve = curve_through({100, 250, 500, 750, 900});
    ASSERT_FALSE(curve.empty());
    EXPECT_EQ(curve.back().x, 4);
    for (const PlotPoint& point : curve) {
        EXPECT_NEAR(point.y.value, 1 / (1 + std::pow(3, 2 - point.x)), 1e-9);
    }
}

TEST(FittedCurve, IsLeftOutForAHumpAPlateauOrTooFewPoints) {
    EXPECT_TRUE(curve_through({200, 600, 800, 600, 200}).empty());
    EXPECT_TRUE(curve_through({800, 800, 790, 400, 50}).empty());
    EXPECT_TRUE(curve_through({250, 500, 750}).empty());
}

TEST(MedianSurvival, IsMidwayAlongAnExactHalfAndAbsentAboveIt) {
    using Counts = std::vector<TimeCounts>;
    EXPECT_EQ(median_survival(kaplan_meier(Counts{{2, 2, 0}, {6, 2, 0}})), 4);
    EXPECT_FALSE(median_survival(kaplan_meier(Counts{{2, 1, 3}})));
}

}  // namespace
}  // namespace aislelab
