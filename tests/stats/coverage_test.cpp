// On synthetic data with known answers, 95% intervals hold the truth 93 to 97% of the time.
#include <functional>

#include <gtest/gtest.h>

#include "simcore/base/random.h"
#include "simcore/stats/differences.h"
#include "simcore/stats/stopping.h"
#include "simcore/tuning/sweep_spec.h"

namespace aislelab {
namespace {

constexpr int coverage_replicates = 2000;
constexpr int coverage_runs = 400;

class Coverage : public testing::TestWithParam<double> {
protected:
    static void expect_covered(double truth, const std::function<Estimate()>& replicate) {
        double covered = 0;
        for (int i = 0; i < coverage_replicates; ++i) {
            const Estimate estimate = replicate();
            covered += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
        }
        RecordProperty("coverage", std::to_string(covered / coverage_replicates));
        EXPECT_NEAR(covered / coverage_replicates, 0.95, 0.02);
    }

    double successes(int trials, double chance) {
        double count = 0;
        for (int i = 0; i < trials; ++i) {
            count += random.chance(chance) ? 1 : 0;
        }
        return count;
    }

    const double rate = GetParam();
    Random random{2024};
};

TEST_P(Coverage, Plain) {
    expect_covered(rate, [&] { return wilson(successes(coverage_runs, rate), coverage_runs); });
}

TEST_P(Coverage, Paired) {
    // Seven bots in ten meet the same luck on both sides.
    expect_covered(0.05, [&] {
        PairedCounts counts;
        for (int bot = 0; bot < coverage_runs; ++bot) {
            const double luck = random.unit();
            const bool second = (random.chance(0.7) ? luck : random.unit()) < rate;
            if (luck < rate + 0.05) {
                ++(second ? counts.both : counts.only_first);
            } else {
                ++(second ? counts.only_second : counts.neither);
            }
        }
        return paired_difference(counts);
    });
}

TEST_P(Coverage, ClusteredByRun) {
    // A run has one to six chases, and its bot is either good or bad at all of them.
    expect_covered(rate, [&] {
        RatioSums sums;
        for (int run = 0; run < coverage_runs; ++run) {
            const int chases = 1 + random.below(6);
            sums.add(successes(chases, random.chance(rate) ? 0.3 * rate + 0.7 : 0.3 * rate),
                     chases);
        }
        return clustered_share(sums).value();
    });
}

TEST_P(Coverage, AfterAdaptiveStopping) {
    expect_covered(rate, [&] {
        double escaped = 0;
        double played = 0;
        while (!is_precise(escaped, played, 0.035)) {
            escaped += successes(SweepSpec::bots_per_block, rate);
            played += SweepSpec::bots_per_block;
        }
        return wilson(escaped, played);
    });
}

INSTANTIATE_TEST_SUITE_P(Rates, Coverage, testing::Values(0.2, 0.5, 0.8));

}  // namespace
}  // namespace aislelab
