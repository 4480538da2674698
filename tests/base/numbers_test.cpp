#include <cmath>

#include <gmock/gmock.h>

#include "simcore/base/random.h"
#include "simcore/world/angles.h"

namespace aislelab {
namespace {

TEST(PortableMath, GivesKnownValues) {
    EXPECT_EQ(unit_at(0).x, 1);
    EXPECT_NEAR(unit_at(60).x, 0.5, 1e-15);
    EXPECT_NEAR(unit_at(180).x, -1, 1e-15);
    EXPECT_NEAR(unit_at(30).y, 0.5, 1e-15);
    EXPECT_EQ(portable_exp(0), 1);
    EXPECT_NEAR(portable_exp(1), std::numbers::e, 1e-12);
}

TEST(PortableMath, AgreesWithTheCLibraryOverItsRange) {
    for (int degrees = -270; degrees <= 270; ++degrees) {
        const double cosine = std::cos(degrees * std::numbers::pi_v<long double> / 180);
        EXPECT_NEAR(unit_at(degrees).x, cosine, 1e-14) << degrees;
        EXPECT_NEAR(unit_at(degrees + 90).y, cosine, 1e-14) << degrees;
    }
    for (int tenths = -79; tenths <= 79; ++tenths) {
        EXPECT_NEAR(portable_exp(tenths / 10.0) / std::exp(tenths / 10.0), 1, 1e-8) << tenths;
    }
}

TEST(Random, IsSplitMix64) {
    Random random(0);
    EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
    EXPECT_EQ(random.bits(), 0x06c45d188009454fU);
}

TEST(Random, QuickDrawsFillEveryPairEvenly) {
    Random random(9);
    std::array<int, 49> pairs{};
    for (int round = 0; round < 4900; ++round) {
        QuickDraws draws(random);
        for (int draw = 0; draw < 20; ++draw) {
            const int first = draws.below(7);
            ++pairs.at(7 * first + draws.below(7));
        }
    }
    for (const int count : pairs) {
        EXPECT_NEAR(count, 2000, 180);  // Four deviations.
    }
}

TEST(Random, DrawsHaveTheirStatedMoments) {
    Random random(6);
    const auto mean_of = [](const auto& draw) {
        constexpr int draws = 40'000;
        double sum = 0;
        for (int i = 0; i < draws; ++i) {
            sum += draw();
        }
        return sum / draws;
    };
    // Each tolerance is at least four standard errors.
    EXPECT_NEAR(mean_of([&] { return random.between(2, 4); }), 3, 0.02);
    EXPECT_NEAR(mean_of([&] { return random.below(5); }), 2, 0.03);
    EXPECT_NEAR(mean_of([&] { return random.chance(0.3) ? 1 : 0; }), 0.3, 0.01);
    EXPECT_NEAR(mean_of([&] { return random.bell(); }), 0, 0.02);
    EXPECT_NEAR(mean_of([&] { return std::pow(random.bell(), 2); }), 1, 0.03);
    EXPECT_NEAR(mean_of([&] { return random.skewed_factor(0.3); }), 1, 0.01);
}

}  // namespace
}  // namespace aislelab
