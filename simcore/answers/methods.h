#pragma once

#include "simcore/answers/answer.h"
#include "simcore/answers/lab.h"
#include "simcore/answers/question.h"

// Each method checks its question before any bot plays, and throws InputError if it is wrong.
namespace aislelab {

/// An answer, and what goes with it but is not stored.
struct Reply {
    Answer answer;
    /// The game as `solve` or `calibrate` would have it.
    std::optional<Game> game = {};
    /// From `check`.
    std::string junit_xml = {};
};

Reply compare(const Question& question, Lab& lab);
Reply why(const Question& question, Lab& lab);
Reply sensitivity(const Question& question, Lab& lab);
Reply solve(const Question& question, Lab& lab);
Reply assumptions(const Question& question, Lab& lab);
Reply calibrate(const Question& question, Lab& lab);
Reply check(const Question& question, Lab& lab);

/// Runs the question's method with bots, writes the files that it names, and stores the runs and
/// the answer if it names a results file. Throws Interrupted if it is stopped.
Reply ask(const Question& question, const RunControl& control, const ProgressReport& report = {});

/// Writes `game` as its differences from the question's own, or whole where a plan differs.
void save_proposed_game(const Question& question, const Game& game, const Path& file);

}  // namespace aislelab
