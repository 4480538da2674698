#pragma once

#include "simcore/answers/answer.h"
#include "simcore/answers/judgement.h"
#include "simcore/answers/solve_options.h"

namespace aislelab {

/// One of the game's checks, at its weakest part under the proposal.
struct RecheckedRule {
    std::string name;
    CheckPart after;
    /// Of the game as it was; known only if some check does not pass now.
    std::optional<CheckVerdict> before = {};
};

/// What a search ended with.
struct Solution {
    /// The question's own game, nights and personas.
    SweepSpec spec;
    std::vector<Lever> levers;
    SolveGoal goal;
    Outcomes before;
    /// Of the proposal, on a seed that the search never saw.
    Outcomes confirmed;
    std::vector<RecheckedRule> checks;
    bool keep_checks = false;
};

/// Says exactly which targets, bands and checks hold, and what stands in the way of the others.
Answer solution_answer(const Solution& solution, const Search& search);

}  // namespace aislelab
