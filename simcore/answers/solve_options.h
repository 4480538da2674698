#pragma once

#include "simcore/answers/check_file.h"
#include "simcore/answers/outcomes.h"
#include "simcore/answers/question.h"
#include "simcore/answers/search.h"

namespace aislelab {

/// From `--adjust`, `--per-night`, `--one-value`, `--monotone` and `--step`.
std::vector<Lever> parse_levers(const Question& question, const SweepSpec& spec);

/// What `solve` is asked for, and how to read each of the search's responses from a sweep.
struct SolveGoal {
    Goal goal;
    std::vector<std::function<Estimate(const Outcomes&, std::int64_t point)>> readers = {};
    /// Each persona's own band is the aim, and not the mix's rate. They are the first aims, by
    /// night and then by persona.
    bool bands = false;
    /// For the mix on each chosen night: `--target`, or else the middles of its bands. Unless
    /// `bands`, they are the first responses.
    std::vector<double> targets = {};
    double tolerance = 0;
};

SolveGoal parse_goal(const Question& question, const SweepSpec& spec);

/// Adds an aim for each part of each check.
void aim_at_checks(SolveGoal& goal, const Game& game, const std::vector<Check>& checks);

/// Null if the game has none for the persona.
const RateTarget* find_target(const Game& game, const std::string& persona);

}  // namespace aislelab
