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

ReportSection answer_section(const Answer& answer);

}  // namespace aislelab
