#pragma once

#include "simcore/results/database.h"

namespace aislelab {

/// Part of format version 1: the tables that hold comparisons, checks and the like.
void create_answer_tables(SQLite::Database& connection);

}  // namespace aislelab
