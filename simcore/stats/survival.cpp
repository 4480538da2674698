#include "simcore/stats/survival.h"

#include <cmath>

namespace aislelab {

std::vector<SurvivalStep> kaplan_meier(std::span<const TimeCounts> counts) {
    double at_risk = 0;
    for (const TimeCounts& count : counts) {
        at_risk += count.events + count.censored;
    }
    std::vector<SurvivalStep> curve;
    double survival = 1;
    double greenwood = 0;
    for (const TimeCounts& count : counts) {
        if (count.events >= at_risk && at_risk > 0) {
            curve.push_back({count.time, at_risk, {}, 0});
        } else if (count.events > 0) {
            survival *= 1 - count.events / at_risk;
            greenwood += count.events / (at_risk * (at_risk - count.events));
            const double power = std::exp(-z_95 * std::sqrt(greenwood) / std::log(survival));
            curve.push_back({count.time,
                             at_risk,
                             {survival, std::pow(survival, power), std::pow(survival, 1 / power)},
                             survival * std::sqrt(greenwood)});
        }
        at_risk -= count.events + count.censored;
    }
    return curve;
}

std::optional<double> median_survival(std::span<const SurvivalStep> curve) {
    constexpr double half_tolerance = 1e-12;
    for (std::size_t i = 0; i < curve.size(); ++i) {
        if (curve[i].survival.value < 0.5 + half_tolerance) {
            const bool exactly_half =
                curve[i].survival.value > 0.5 - half_tolerance && i + 1 < curve.size();
            return exactly_half ? (curve[i].time + curve[i + 1].time) / 2 : curve[i].time;
        }
    }
    return std::nullopt;
}

}  // namespace aislelab
