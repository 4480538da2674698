#pragma once

#include "simcore/answers/answer.h"
#include "simcore/answers/conclusions.h"
#include "simcore/answers/scenarios.h"

// What played scenarios say of conclusions, and of the assumptions.
namespace aislelab {

/// Ranking the assumptions takes this many more scenarios than there are assumptions.
inline constexpr std::int64_t spare_scenarios = 10;

/// How a conclusion fared over the scenarios.
struct Survival {
    std::string kind;
    std::string text;
    std::int64_t holds = 0;
    std::int64_t unclear = 0;
    std::int64_t overturned = 0;
    std::vector<double> rooms = {};

    /// Noise alone overturns a true conclusion now and then.
    [[nodiscard]] std::string verdict() const {
        if (rooms.empty()) {
            return "unsettled";
        }
        if (20 * overturned > std::ssize(rooms)) {
            return "fragile";
        }
        return 10 * holds >= 9 * std::ssize(rooms) ? "survives" : "unclear";
    }
};

Survival survival_of(const Conclusion& conclusion, const Evidence& evidence);

/// Adds the table of conclusions, and its findings.
void add_conclusions(Answer& answer, const std::vector<Survival>& survivals,
                     const GameWords& words);

/// Adds the table of assumed values with its findings, and plots it. `rates` are the scenarios'
/// mean escape rates.
void add_ranking(Answer& answer, const std::vector<Assumption>& assumed, const Scenarios& scenarios,
                 const std::vector<double>& rates, const std::vector<Survival>& survivals);

}  // namespace aislelab
