#include "simcore/stats/mixture.h"

#include <gtest/gtest.h>

namespace aislelab {
namespace {

TEST(Mixture, SharesAddUpToOneEvenWhereNoMixFits) {
    const std::vector<MixtureRow> rows{{{0.6, 0.95}, 30, 100}, {{0.7, 0.95}, 20, 100}};
    const std::vector<Estimate> shares = mixture_estimates(rows, 10, 1);
    EXPECT_NEAR(shares[0].value, 1, 1e-4);
    EXPECT_NEAR(shares[0].value + shares[1].value, 1, 1e-12);
    EXPECT_GE(shares[1].low, 0);
}

}  // namespace
}  // namespace aislelab
