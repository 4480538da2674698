#pragma once

#include <algorithm>

#include "simcore/senses/sighting.h"
#include "simcore/tuning/sense_tuning.h"

namespace aislelab {

/// A hunter turns to look, and a guard grows suspicious, at this level of awareness.
inline constexpr double half_aware = 0.5;

/// The level of awareness, from 0 to 1, after `seconds` of sight at this fill rate (0 for none).
double awareness_after(const AwarenessTuning& tuning, double level, double rate, double seconds,
                       Alertness alertness);

/// How long steady sight at this rate takes to go from 0 to 1, for an unaware hunter.
double seconds_to_detect(const AwarenessTuning& tuning, double rate);

/// How many of the meter's cues lie at or below this level.
inline int cues_at(const AwarenessTuning& tuning, double level) {
    const auto passed = [&](double cue) {
        return cue > 0 && level + boundary_slack >= cue ? 1 : 0;
    };
    return tuning.model == AwarenessModel::meter
               ? passed(tuning.first_cue) + passed(tuning.second_cue)
               : 0;
}

}  // namespace aislelab
