#include <gtest/gtest.h>

#include "simcore/formats/game/sweep_options.h"
#include "simcore/sweep/bench.h"
#include "tests/bots/other_values.h"

namespace aislelab {
namespace {

TEST(Parameters, NoneIsReadAndIgnored) {
    SweepOptions options;
    options.personas = Given{"average", {}};
    options.nights = Given{"4", {}};
    options.runs = Given{"50", {}};
    // So that some chases start by noise, and sight has a diagonal gap to slip through.
    options.set = {{"noise.chase_range=6", {}}};
    SweepSpec baseline = resolve_sweep(options);
    Layout plan = *baseline.game.layout(4);
    plan.letters[14 * plan.width + 12] = 'T';
    plan.letters[15 * plan.width + 13] = 'T';
    baseline.game.set_layout(4, std::make_shared<Layout>(plan));

    const std::string unchanged = signature_of(baseline);
    for (const Parameter& parameter : parameter_table()) {
        if (is_of_the_extras(parameter) ||
            std::ranges::count(rows::rule_rows(), parameter.key, &rows::Plain::key) > 0) {
            continue;  // every_extra_parameter_test.cpp has these.
        }
        const auto changes_runs = [&](double value) {
            SweepSpec changed = baseline;
            changed.game.assign({std::string(parameter.key), Operator::set, {value}}, Source::user);
            return signature_of(changed) != unchanged;
        };
        EXPECT_TRUE(std::ranges::any_of(
            other_values(parameter, baseline.game.setting(parameter.key).on(4).value),
            changes_runs))
            << parameter.key;
    }
}

}  // namespace
}  // namespace aislelab
