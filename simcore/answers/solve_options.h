#pragma once

#include "simcore/answers/outcomes.h"
#include "simcore/answers/question.h"
#include "simcore/answers/search.h"

namespace aislelab {

/// From `--adjust`, `--per-night`, `--one-value` and `--monotone`.
std::vector<Lever> parse_levers(const Question& question, const SweepSpec& spec);

/// From `--target`, or else the middles of the mix's target bands, and `--tolerance`.
Goal parse_goal(const Question& question, const SweepSpec& spec, const Mix& mix);

}  // namespace aislelab
