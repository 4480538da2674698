#pragma once

#include "simcore/formats/given.h"
#include "simcore/formats/tables/table.h"
#include "simcore/tuning/game.h"
#include "simcore/world/grid.h"

namespace aislelab {

/// One row of facts about a file or one of the game's plans. It needs no mapping: what cannot be
/// known without one is left empty, and the names that need one are listed.
void list_layout_facts(const Game& game, const Given& layout, const std::vector<Given>& map,
                       TableSink& sink);

/// The length in squares of the player's shortest route, or nothing if there is none.
std::optional<double> route_length(const Grid& grid, Coord from, Coord to);

/// Reads COLUMN,ROW, from 0. Throws InputError for a square that is not on the plan.
Coord parse_square(std::string_view text, const Layout& layout);

}  // namespace aislelab
