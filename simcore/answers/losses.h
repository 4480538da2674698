#pragma once

#include "simcore/answers/answer.h"
#include "simcore/answers/outcomes.h"

namespace aislelab {

/// Adds where and to whom the runs of a sweep that varies nothing were lost: the tables `areas`,
/// `hunters` and `losses`, and a sentence about `night`. Each row names a run to replay.
void add_losses(Answer& answer, const Outcomes& outcomes, const Mix& mix, int night);

}  // namespace aislelab
