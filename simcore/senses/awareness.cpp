#include "simcore/senses/awareness.h"

namespace aislelab {
namespace {

/// Sums of ticks fall a hair short of their ends.
double snapped_level(double level) {
    for (const double stop : {0.0, half_aware, 1.0}) {
        level = std::abs(level - stop) <= boundary_slack ? stop : level;
    }
    return std::clamp(level, 0.0, 1.0);
}

/// A span of no time is crossed at once.
double share_of_span(double seconds, double span) {
    return span > 0 ? seconds / span : 1;
}

double timer_after(const AwarenessTuning& tuning, double level, double rate, double seconds,
                   bool alerted) {
    if (rate == 0) {
        return level - share_of_span(seconds, tuning.threshold);
    }
    return level + share_of_span(seconds * rate,
                                 tuning.threshold * (alerted ? tuning.combat_threshold : 1));
}

double meter_after(const AwarenessTuning& tuning, double level, double rate, double seconds,
                   bool alerted) {
    if (rate == 0) {
        return level -
               share_of_span(seconds * (alerted ? tuning.alert_drain : 1), tuning.drain_time);
    }
    double work = seconds * rate;
    if (level < half_aware) {
        const double to_acquire = (1 - level / half_aware) * tuning.acquire_time;
        if (work < to_acquire) {
            return level + half_aware * work / tuning.acquire_time;
        }
        work -= to_acquire;
        level = half_aware;
    }
    return level + (1 - half_aware) * share_of_span(work, tuning.confirm_time);
}

}  // namespace

double awareness_after(const AwarenessTuning& tuning, double level, double rate, double seconds,
                       Alertness alertness) {
    if (tuning.model == AwarenessModel::instant || (level == 0 && rate == 0)) {
        return rate > 0 ? 1 : 0;
    }
    const auto after = tuning.model == AwarenessModel::timer ? timer_after : meter_after;
    return snapped_level(after(tuning, level, rate, seconds, alertness == Alertness::alerted));
}

double seconds_to_detect(const AwarenessTuning& tuning, double rate) {
    const std::array seconds{0.0, tuning.threshold, tuning.acquire_time + tuning.confirm_time};
    return seconds[static_cast<std::size_t>(tuning.model)] / rate;
}

}  // namespace aislelab
