// The quick part of the laws. benchmarks/laws_benchmark.cpp is the whole.
#include "tests/laws/laws.h"

#include <gtest/gtest.h>

namespace aislelab {
namespace {

void expect_law(Law law, std::uint64_t seeds, int most_bots) {
    int tried = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        if (const std::optional<LawTrial> trial = try_law(law, seed, most_bots)) {
            ++tried;
            EXPECT_TRUE(trial->holds) << "seed " << seed << ": " << trial->account;
        }
    }
    EXPECT_GT(tried, 0);
}

TEST(Laws, Inert) {
    expect_law(Law::inert, 16, 2);
}

TEST(Laws, Equivalent) {
    expect_law(Law::equivalent, 6, 32);
}

TEST(Laws, Easier) {
    expect_law(Law::easier, 6, 32);
}

TEST(Laws, Able) {
    expect_law(Law::able, 6, 32);
}

TEST(Laws, Ordered) {
    expect_law(Law::ordered, 4, 32);
}

TEST(Laws, Finishing) {
    expect_law(Law::finishing, 8, 32);
}

TEST(Laws, Resolution) {
    expect_law(Law::resolution, 3, 64);
}

}  // namespace
}  // namespace aislelab
