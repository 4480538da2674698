#pragma once

#include "simcore/answers/answer.h"
#include "simcore/report/report.h"

// Checks, comparisons and the other stored answers in a report.
namespace aislelab {

/// Of answers to the same command from the same sweeps, only the newest. Where `sweeps` are not all
/// of the file's, only those that played one of them.
std::vector<Answer> answers_to_report(const Database& database,
                                      const std::vector<StoredSweep>& sweeps);

/// Whether the sweep was made for one of the answers, which then stands for it.
bool is_spoken_for(const SweepInfo& sweep, const std::vector<Answer>& answers);

/// For each answer, its first sweep, less any axes: the game before the method changed it.
std::vector<StoredSweep> games_asked_about(const std::vector<StoredSweep>& sweeps,
                                           const std::vector<Answer>& answers);

/// For the report's first page. Where something was not met, it goes on to say what.
std::string answer_headline(const Answer& answer);

ReportSection answer_section(const Answer& answer);

}  // namespace aislelab
