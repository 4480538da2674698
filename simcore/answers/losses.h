#pragma once

#include "simcore/answers/answer.h"
#include "simcore/answers/outcomes.h"

namespace aislelab {

/// Adds where and to whom the runs of a sweep that varies nothing were lost: the tables `areas`,
/// `hunters` and `losses`, and a sentence about `night`. Each row names a run to replay.
void add_losses(Answer& answer, const Outcomes& outcomes, const Mix& mix, int night);

/// The answer for a night that has no other to be set against: only where its runs are lost.
Answer losses_answer(const Outcomes& outcomes, const Mix& mix, int night);

/// A name in those tables, less the brackets that mark one that is not the user's own.
std::string spoken_loss_name(const std::string& name);

}  // namespace aislelab
