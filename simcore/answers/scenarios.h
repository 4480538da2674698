#pragma once

#include "simcore/answers/check_file.h"
#include "simcore/tuning/span.h"

namespace aislelab {

/// A value that is assumed and has a plausible range, or an assumed rule.
struct Assumption {
    Setting setting;
    Span span;

    /// Its value on every night at a place from 0 to 1. A ramp keeps its shape: each end moves, up
    /// or down, as far as the range reaches beyond it. A night that is not assumed stays.
    [[nodiscard]] std::vector<double> at(double place) const;
};

/// Those of the game, less any that overlap a key in `held`.
std::vector<Assumption> assumptions_of(const Game& game, const std::vector<std::string>& held);

/// The values that most shape how these personas play. Nobody measured them on people.
std::vector<Assumption> bot_assumptions(const Game& game, const std::vector<std::string>& personas,
                                        const std::vector<std::string>& held);

/// Games in which every assumption is drawn from its range.
struct Scenarios {
    /// A listed sweep's axes.
    std::vector<Axis> axes;
    /// For each scenario, where each assumption lies between its lowest value, 0, and its
    /// highest, 1.
    std::vector<std::vector<double>> places;
    /// The draws that broke a constraint.
    std::int64_t discarded = 0;
};

/// Throws InputError if the constraints leave almost nothing.
Scenarios draw_scenarios(const Game& game, const std::vector<Assumption>& assumed,
                         const std::vector<Check>& constraints, std::int64_t count,
                         std::int64_t seed);

}  // namespace aislelab
