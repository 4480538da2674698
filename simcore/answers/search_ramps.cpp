// Keeping a ramp monotone.
#include <algorithm>
#include <cmath>

#include "simcore/answers/search.h"

namespace aislelab {

std::vector<double> Search::backsteps(const Places& place, std::size_t lever, bool exact) const {
    const Span& span = levers_[lever].span;
    const std::vector<NightValue>& own = settings_[lever].nights;
    std::vector<double> values = operands(place, lever, exact);
    for (std::size_t i = 0; i < values.size() && span.op != Operator::set; ++i) {
        values[i] =
            span.op == Operator::shift ? own[i].value + values[i] : own[i].value * values[i];
    }
    // A value that is flat in the game may run either way.
    const double rise = own.back().value != own.front().value ? own.back().value - own.front().value
                                                              : values.back() - values.front();
    std::vector<double> amounts(values.size());
    for (std::size_t i = 1; i < values.size(); ++i) {
        amounts[i] = std::max(0.0, (rise < 0 ? 1 : -1) * (values[i] - values[i - 1]) - 1e-12) /
                     (span.range.high - span.range.low);
    }
    return amounts;
}

bool Search::keeps_ramp(std::size_t lever) const {
    return std::ranges::max(backsteps(place_, lever, false)) == 0;
}

/// The penalty leaves a hair of each backstep, and rounding may add one.
void Search::mend_ramp(std::size_t lever) {
    for (int nudge = 0; nudge < 4000 && !keeps_ramp(lever); ++nudge) {
        const std::vector<double> amounts = backsteps(place_, lever, false);
        const int night = static_cast<int>(std::ranges::max_element(amounts) - amounts.begin()) + 1;
        const std::vector<double> nightly = operands(place_, lever, false);
        const auto value_on = [&](int which) {
            return apply_operator(levers_[lever].span.op, settings_[lever].on(which).value,
                                  nightly[which - 1]);
        };
        for (std::size_t i = 0; i < goal_.nights.size(); ++i) {
            if (const int moved = goal_.nights[i]; moved == night || moved == night - 1) {
                double& place = place_[unknown_of(lever, i)];
                place = std::clamp(
                    place + std::copysign(2e-4, value_on(2 * night - 1 - moved) - value_on(moved)),
                    0.0, 1.0);
            }
        }
    }
}

}  // namespace aislelab
