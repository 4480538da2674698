#pragma once

#include "simcore/formats/layouts/plan_options.h"
#include "simcore/formats/tables/table.h"
#include "simcore/tuning/game.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// One row of facts about a file or one of the game's plans. It needs no mapping: what cannot be
/// known without one is left empty, and the names that need one are listed.
void list_layout_facts(const Game& game, const Given& layout, const PlanOptions& options,
                       TableSink& sink);

/// A row for each marker and place, with where it is in the plan's file.
void list_layout_places(const Game& game, const Given& layout, const PlanOptions& options,
                        TableSink& sink);

/// The length in squares of the player's shortest route, or nothing if there is none.
std::optional<double> route_length(const Grid& grid, Coord from, Coord to);

}  // namespace aislelab
