// The quick part of the laws. benchmarks/laws_benchmark.cpp is the whole.
#include "tests/laws/laws.h"

#include <gtest/gtest.h>

#include "tests/laws/law_cases.h"

namespace aislelab {
namespace {

void expect_law(Law law, std::uint64_t seeds, int most_bots) {
    LawBench bench(32, most_bots);
    int tried = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        if (const std::optional<LawTrial> trial = bench.try_law(law, seed)) {
            ++tried;
            EXPECT_TRUE(trial->holds) << "seed " << seed << ": " << trial->account;
        }
    }
    EXPECT_GT(tried, 0);
}

TEST(Laws, Inert) {
    expect_law(Law::inert, 15, 8);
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

TEST(Laws, Competent) {
    const LawTrial trial = LawBench(32, 32).try_competent(corridor_case());
    EXPECT_TRUE(trial.is_within) << trial.account;
}

TEST(Laws, Finishing) {
    expect_law(Law::finishing, 8, 32);
}

TEST(Laws, Resolution) {
    expect_law(Law::resolution, 3, 64);
}

}  // namespace
}  // namespace aislelab
