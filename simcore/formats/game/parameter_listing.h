#pragma once

#include <optional>

#include "simcore/formats/tables/table.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// Every value of the game, on one night or on all, with its unit, source and meaning.
void list_parameters(const Game& game, std::optional<int> night, TableSink& sink);

/// The reference page, in Markdown, from the parameter table.
std::string parameter_reference();

}  // namespace aislelab
