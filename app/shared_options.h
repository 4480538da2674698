#pragma once

#include <memory>

#include "app/command.h"
#include "simcore/formats/game/sweep_options.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

/// The options of these names, such as "--game", which mean the same in every command, and then
/// `own`.
std::vector<Option> with_shared(const std::vector<std::string>& names,
                                std::vector<Option> own = {});

/// What every command that sends bots through nights takes, and then `own`.
std::vector<Option> with_simulation_options(std::vector<Option> own);

/// Whichever of the sweep options were given.
SweepOptions sweep_options_from(const Arguments& arguments);

/// Standard output, in the format of `--format`.
std::unique_ptr<TableSink> output_table(const Arguments& arguments,
                                        const std::string& default_format = "table");

/// The sweeps that `--sweep` names, or all of them.
std::vector<StoredSweep> chosen_sweeps(const Database& database, const Arguments& arguments);

}  // namespace aislelab
