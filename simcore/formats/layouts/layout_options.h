#pragma once

#include "simcore/formats/given.h"
#include "simcore/formats/layouts/legend.h"
#include "simcore/tuning/game.h"

// A layout as the options name it: `layout` is a file or one of the game's plans, and `map` gives
// the names in the file their meanings.
namespace aislelab {

/// Reads NAME=FIXTURE texts. Of two for one name, the later holds.
LetterMap parse_letter_map(const std::vector<Given>& entries, std::span<const Fixture> fixtures);

/// Refuses an entry whose name the file never asked the legend for.
void check_map_is_used(const std::vector<Given>& entries, const Legend& legend,
                       const std::string& file);

/// read_layout(), with every entry checked.
Layout read_mapped_layout(const Path& file, std::span<const Fixture> fixtures,
                          const std::vector<Given>& map);

/// The game's own plan of this name, or null where `layout` is a file.
std::shared_ptr<const Layout> find_own_layout(const Game& game, const Given& layout);

/// The file, or the game's own plan.
std::shared_ptr<const Layout> find_layout(const Game& game, const Given& layout,
                                          const std::vector<Given>& map);

}  // namespace aislelab
