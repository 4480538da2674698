// Differences and Sobol indices, against values computed by R and from closed forms.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include <fmt/format.h>

#include "simcore/base/random.h"
#include "simcore/base/text.h"
#include "simcore/formats/files.h"
#include "simcore/stats/differences.h"
#include "simcore/stats/polynomial_indices.h"
#include "tests/support/shared_data.h"

namespace aislelab {
namespace {

/// The numbers of each row after the heading, by the row's first cell.
std::map<std::string, std::vector<double>> numbers_by_name(const std::string& file) {
    std::map<std::string, std::vector<double>> rows;
    for (const std::string& line : split(trim(read_text_file(shared_data("stats") / file)), '\n')) {
        const std::vector<std::string> cells = split(line, ',');
        for (std::size_t i = 1; i < cells.size() && to_number(cells[i]); ++i) {
            rows[cells[0]].push_back(*to_number(cells[i]));
        }
    }
    return rows;
}

SobolAnalysis analyse_function(std::size_t groups, std::size_t inputs,
                               const std::function<Readings(const UnitPoint&)>& function) {
    std::vector<Readings> responses;
    std::ranges::transform(saltelli_design(groups, inputs, 1), std::back_inserter(responses),
                           function);
    return sobol_indices(responses, inputs, 1);
}

void expect_indices(const SobolAnalysis& analysis, const std::string& folder) {
    const auto expected = numbers_by_name(folder + "/expected.csv");
    EXPECT_NEAR(analysis.mean, expected.at("mean")[0], 0.002);
    EXPECT_NEAR(analysis.variance.value / expected.at("variance")[0], 1, 0.005);
    for (std::size_t i = 0; i < analysis.indices.size(); ++i) {
        for (const auto& [name, index] : {std::pair("S", analysis.indices[i].first),
                                          std::pair("ST", analysis.indices[i].total)}) {
            const double wanted = expected.at(fmt::format("{}{}", name, i + 1))[0];
            EXPECT_NEAR(index.value, wanted, 0.005) << name << i + 1;
            EXPECT_TRUE(index.low <= wanted && wanted <= index.high) << name << i + 1;
        }
    }
}

TEST(DifferenceReference, NewcombeLimits) {
    SKIP_WITHOUT(shared_data("stats"));
    const auto expected = numbers_by_name("newcombe-difference/expected.csv");
    const auto cases = numbers_by_name("newcombe-difference/data.csv");
    ASSERT_EQ(cases.size(), 8);
    for (const auto& [name, counts] : cases) {
        const Estimate difference =
            independent_difference(wilson(counts[0], counts[1]), wilson(counts[2], counts[3]));
        EXPECT_NEAR(difference.value, expected.at(name + ".difference")[0], 1e-12);
        EXPECT_NEAR(difference.low, expected.at(name + ".lower")[0], 1e-12);
        EXPECT_NEAR(difference.high, expected.at(name + ".upper")[0], 1e-12);
    }
}

TEST(DifferenceReference, ExactMcNemar) {
    SKIP_WITHOUT(shared_data("stats"));
    const auto expected = numbers_by_name("mcnemar/expected.csv");
    const auto cases = numbers_by_name("mcnemar/data.csv");
    ASSERT_EQ(cases.size(), 2);
    for (const auto& [name, counts] : cases) {
        EXPECT_NEAR(mcnemar_exact({counts[0], counts[1], counts[2], counts[3]}) /
                        expected.at(name + ".exact_p")[0],
                    1, 1e-10);
    }
}

TEST(DifferenceReference, HolmKeepsTheOrderOfItsTests) {
    const std::vector<double> corrected = holm_corrected({0.04, 0.01, 0.03, 0.6});
    const std::vector<double> wanted{0.09, 0.04, 0.09, 0.6};
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        EXPECT_NEAR(corrected[i], wanted[i], 1e-12);
    }
}

TEST(SobolReference, Ishigami) {
    SKIP_WITHOUT(shared_data("stats"));
    const auto given = numbers_by_name("sobol-ishigami/data.csv");
    expect_indices(
        analyse_function(
            8192, 3,
            [&](const UnitPoint& unit) {
                const auto x = [&](int i) { return (2 * unit[i] - 1) * std::numbers::pi; };
                return Readings{std::sin(x(0)) * (1 + given.at("b")[0] * std::pow(x(2), 4)) +
                                given.at("a")[0] * std::pow(std::sin(x(1)), 2)};
            }),
        "sobol-ishigami");
}

TEST(SobolReference, GFunction) {
    SKIP_WITHOUT(shared_data("stats"));
    std::vector<double> weights;
    for (const auto& entry : numbers_by_name("sobol-g/data.csv")) {
        weights.push_back(entry.second[0]);
    }
    expect_indices(analyse_function(8192, weights.size(),
                                    [&](const UnitPoint& unit) {
                                        double product = 1;
                                        for (std::size_t i = 0; i < weights.size(); ++i) {
                                            product *= (std::abs(4 * unit[i] - 2) + weights[i]) /
                                                       (1 + weights[i]);
                                        }
                                        return Readings{product};
                                    }),
                   "sobol-g");
}

TEST(SobolReference, NoiseAddsNothingToAnIndex) {
    // The noise of four coin tosses is twice the signal's variance.
    Random random(3);
    const SobolAnalysis analysis = analyse_function(8192, 2, [&](const UnitPoint& unit) {
        Readings tosses(4);
        std::ranges::generate(tosses, [&] { return random.chance(0.2 + 0.6 * unit[0]) ? 1 : 0; });
        return tosses;
    });
    EXPECT_NEAR(analysis.variance.value, 0.03, 0.002);
    EXPECT_GT(analysis.indices[0].total.value, 0.9);
    EXPECT_EQ(analysis.indices[1].total.low, 0);
    EXPECT_LT(analysis.indices[1].total.value, 0.06);
}

std::optional<SobolAnalysis> fitted_indices(std::uint64_t seed,
                                            const std::function<double(const UnitPoint&)>& chance) {
    const std::vector<UnitPoint> design = saltelli_design(128, 3, seed);
    std::vector<Readings> responses(design.size(), Readings(12));
    Random random(seed);
    for (std::size_t point = 0; point < design.size(); ++point) {
        std::ranges::generate(responses[point], [&, own = chance(design[point])] {
            return random.chance(own) ? 1 : 0;
        });
    }
    return polynomial_indices(design, responses, std::vector<std::int64_t>{0, 2, 0}, seed);
}

TEST(PolynomialIndices, HoldTheTrueSharesOfANoisyResponse) {
    // Alone, a slope gives a variance of 0.03 and a flag 0.01; together they add 0.01 / 3.
    int covered = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::vector<SobolIndex> indices =
            fitted_indices(seed,
                           [](const UnitPoint& unit) {
                               const double slope = 2 * unit[0] - 1;
                               return 0.5 + 0.3 * slope +
                                      (unit[1] < 0.5 ? -0.1 : 0.1) * (1 + slope);
                           })
                .value()
                .indices;
        for (const auto& [index, truth] :
             {std::pair(indices[0].first, 9 / 13.0), std::pair(indices[0].total, 10 / 13.0),
              std::pair(indices[1].first, 3 / 13.0), std::pair(indices[1].total, 4 / 13.0),
              std::pair(indices[2].total, 0.0)}) {
            covered += index.low <= truth && truth <= index.high ? 1 : 0;
            EXPECT_LT(index.high - index.low, 0.15);
        }
    }
    EXPECT_GE(covered, 90);
}

TEST(PolynomialIndices, DeclineAResponseThatTheyCannotFollow) {
    EXPECT_FALSE(fitted_indices(
        1, [](const UnitPoint& unit) { return 0.5 + 0.3 * std::sin(30 * unit[0]); }));
}

TEST(Designs, PutOnePointInEachSlice) {
    for (const auto design : {latin_hypercube, sobol_points}) {
        const std::vector<UnitPoint> points = design(32, 5, 7);
        EXPECT_NE(points, design(32, 5, 8));
        for (std::size_t dimension = 0; dimension < 5; ++dimension) {
            std::vector<int> slices(32);
            for (const UnitPoint& point : points) {
                ++slices.at(static_cast<std::size_t>(point[dimension] * 32));
            }
            EXPECT_EQ(slices, std::vector<int>(32, 1));
        }
    }
}

}  // namespace
}  // namespace aislelab
