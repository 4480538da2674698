#include <gtest/gtest.h>

#include "simcore/formats/sweep_options.h"
#include "simcore/sweep/bench.h"

namespace aislelab {
namespace {

/// Legal values on both sides of the present one, far enough off to matter.
std::vector<double> other_values(const Setting& setting) {
    const Parameter& parameter = *setting.parameter;
    const double now = setting.on(4).value;
    if (parameter.kind() == ValueKind::flag) {
        return {1 - now};
    }
    return {std::min(now == 0 ? 5 : now * 3, parameter.limits.high), parameter.limits.low};
}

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
        const auto changes_runs = [&](double value) {
            SweepSpec changed = baseline;
            changed.game.assign({std::string(parameter.key), Operator::set, {value}}, Source::user);
            return signature_of(changed) != unchanged;
        };
        EXPECT_TRUE(
            std::ranges::any_of(other_values(baseline.game.setting(parameter.key)), changes_runs))
            << parameter.key;
    }
}

}  // namespace
}  // namespace aislelab
