#pragma once

#include "simcore/formats/layouts/plan_import.h"
#include "simcore/formats/layouts/plan_options.h"
#include "simcore/tuning/game.h"

// A layout as the options name it: a file or one of the game's plans. A file is read by the game's
// `[import]`, with the options' `map`, `place` and `subdivide` over it.
namespace aislelab {

/// Reads NAME=FIXTURE texts over `map`. Of two for one name, the later holds.
LetterMap parse_letter_map(const std::vector<Given>& entries, std::span<const Fixture> fixtures,
                           LetterMap map = {});

/// The file, read but not yet made a plan.
PlanImport open_plan(const Game& game, const Path& file, const PlanOptions& options);

/// Refuses an entry of the options' map that nothing in the file has matched.
void check_map_is_used(const PlanOptions& options, const PlanImport& import);

/// Where a plan to play has no start, goal or hunter, the names that were left out are asked about.
enum class PlanUse : std::uint8_t { inspect, play };

/// The plan of a file, with every name mapped.
Layout import_plan(PlanImport& import, const PlanOptions& options, PlanUse use);
Layout import_plan(const Game& game, const Path& file, const PlanOptions& options, PlanUse use);

/// The game's own plan of this name, or null where `layout` is a file.
std::shared_ptr<const Layout> find_own_layout(const Game& game, const Given& layout,
                                              const PlanOptions& options);

/// The file, or the game's own plan.
std::shared_ptr<const Layout> find_layout(const Game& game, const Given& layout,
                                          const PlanOptions& options,
                                          PlanUse use = PlanUse::inspect);

/// What the user should know of how a plan was read, a line for each; empty if there is nothing.
std::string import_remarks(const Layout& plan);

}  // namespace aislelab
