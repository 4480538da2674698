// Against values computed by R on published data.
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/files.h"
#include "simcore/stats/logistic.h"
#include "simcore/stats/survival.h"
#include "tests/support/shared_data.h"

namespace aislelab {
namespace {

using CsvRow = std::vector<std::string>;

/// Without the heading.
std::vector<CsvRow> csv_rows(const Path& file) {
    std::vector<CsvRow> rows;
    for (const std::string& line : split(trim(read_text_file(file)), '\n')) {
        rows.push_back(split(line, ','));
    }
    rows.erase(rows.begin());
    return rows;
}

class StatsReference : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT(shared_data("stats")); }

    /// The folder's data. Its expected values become the ones compared with.
    std::vector<CsvRow> open(const std::string& folder) {
        expected_.clear();
        for (const CsvRow& row : csv_rows(shared_data("stats") / folder / "expected.csv")) {
            expected_[row[0]] = row[1];
        }
        return csv_rows(shared_data("stats") / folder / "data.csv");
    }

    void expect_value(const std::string& name, double actual, double tolerance = 1e-9) const {
        const double wanted = std::stod(expected_.at(name));
        EXPECT_NEAR(actual, wanted, tolerance * std::max(1.0, std::abs(wanted))) << name;
    }

    /// The intercept's values, and the dose at which half respond with its delta-method error.
    void expect_line(const std::string& prefix, const LogisticFit& fit, std::size_t term) const {
        const std::size_t last = fit.coefficients.size() - 1;
        const double slope = fit.coefficients[last];
        const double ed50 = -fit.coefficients[term] / slope;
        const double variance = fit.covariance[term][term] + 2 * ed50 * fit.covariance[term][last] +
                                ed50 * ed50 * fit.covariance[last][last];
        expect_value(prefix + "intercept", fit.coefficients[term]);
        expect_value(prefix + "intercept_se", std::sqrt(fit.covariance[term][term]), 1e-7);
        expect_value(prefix + "ed50", ed50);
        expect_value(prefix + "ed50_se", std::sqrt(variance) / slope, 1e-7);
    }

    void expect_model(const std::string& prefix, const LogisticFit& fit) const {
        expect_value(prefix + "slope", fit.coefficients.back());
        expect_value(prefix + "slope_se", std::sqrt(fit.covariance.back().back()), 1e-7);
        expect_value(prefix + "deviance", fit.deviance);
        expect_value(prefix + "df_residual", fit.residual_degrees);
        expect_value(prefix + "loglik", fit.log_likelihood);
    }

    void expect_simple_fit(const std::string& prefix, const std::vector<CsvRow>& data) const {
        std::vector<BinomialRow> rows;
        rows.reserve(data.size());
        for (const CsvRow& row : data) {
            rows.push_back({{1, std::stod(row[0])}, std::stod(row[1]), std::stod(row[2])});
        }
        const LogisticFit fit = fit_logistic(rows).value();
        expect_line(prefix, fit, 0);
        expect_model(prefix, fit);
        expect_value(prefix + "cov_intercept_slope", fit.covariance[0][1], 1e-7);
    }

    void expect_curve(const std::string& group, const std::vector<TimeCounts>& counts) const {
        const std::vector<SurvivalStep> curve = kaplan_meier(counts);
        EXPECT_EQ(std::ssize(curve), std::ranges::count_if(expected_, [&](const auto& entry) {
                      return entry.first.starts_with(group + ".t") &&
                             entry.first.ends_with(".survival");
                  }));
        for (const SurvivalStep& step : curve) {
            const std::string prefix = fmt::format("{}.t{}.", group, step.time);
            expect_value(prefix + "at_risk", step.at_risk);
            expect_value(prefix + "survival", step.survival.value);
            if (step.survival.value > 0) {
                expect_value(prefix + "greenwood_se", step.standard_error);
                expect_value(prefix + "loglog_lower", step.survival.low);
                expect_value(prefix + "loglog_upper", step.survival.high);
            }
        }
        expect_value(group + ".median", median_survival(curve).value());
    }

private:
    std::map<std::string, std::string> expected_;
};

TEST_F(StatsReference, WilsonLimits) {
    const std::vector<CsvRow> data = open("wilson");
    ASSERT_EQ(data.size(), 4);
    for (const CsvRow& row : data) {
        const Estimate estimate = wilson(std::stod(row[1]), std::stod(row[2]));
        expect_value(row[0] + ".lower", estimate.low, 1e-12);
        expect_value(row[0] + ".upper", estimate.high, 1e-12);
    }
}

TEST_F(StatsReference, LogisticFitsWithOnePredictor) {
    expect_simple_fit("", open("logistic-beetle"));
    expect_simple_fit("", open("logistic-menarche"));
    const std::vector<CsvRow> budworms = open("logistic-budworm");
    expect_simple_fit("male.", {budworms.begin(), budworms.begin() + 6});
    expect_simple_fit("female.", {budworms.begin() + 6, budworms.end()});
}

TEST_F(StatsReference, LogisticFitWithACommonSlope) {
    std::vector<BinomialRow> rows;
    for (const CsvRow& row : open("logistic-budworm")) {
        const double male = std::stod(row[3]);
        rows.push_back({{1 - male, male, std::stod(row[0])}, std::stod(row[1]), std::stod(row[2])});
    }
    const LogisticFit fit = fit_logistic(rows).value();
    expect_line("common_slope.female_", fit, 0);
    expect_line("common_slope.male_", fit, 1);
    expect_model("common_slope.", fit);
}

TEST_F(StatsReference, KaplanMeier) {
    for (const char* folder : {"km-gehan", "km-aml", "km-lung"}) {
        std::map<std::string, std::map<double, TimeCounts>> groups;
        for (const CsvRow& row : open(folder)) {
            TimeCounts& count = groups[row[2]][std::stod(row[0])];
            count.time = std::stod(row[0]);
            ++(row[1] == "1" ? count.events : count.censored);
        }
        ASSERT_EQ(groups.size(), 2);
        for (const auto& [group, by_time] : groups) {
            std::vector<TimeCounts> counts;
            for (const auto& entry : by_time) {
                counts.push_back(entry.second);
            }
            expect_curve(group, counts);
        }
    }
}

}  // namespace
}  // namespace aislelab
