#pragma once

#include "simcore/answers/answer.h"
#include "simcore/results/database.h"

namespace aislelab {

/// Adds the answer to the file, and gives it its id and time.
void store_answer(const Database& database, Answer& answer);

/// Oldest first.
std::vector<Answer> load_answers(const Database& database);

}  // namespace aislelab
