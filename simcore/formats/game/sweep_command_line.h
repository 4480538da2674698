#pragma once

#include "simcore/formats/files.h"
#include "simcore/tuning/sweep_spec.h"

namespace aislelab {

/// The text as one word of a POSIX shell, with nothing in it that the shell would act on.
std::string shell_quoted(std::string_view text);

/// `KEY=VALUE` for each value that differs, such that `--set` with all of them turns `source` into
/// `tuned`.
std::vector<std::string> settings_between(const Game& source, const Game& tuned);

/// The `aislelab sweep` command that plays this sweep again into `results`. `source` is the shipped
/// name or the file that `game` was loaded from. Throws InputError if the sweep's plans, personas
/// or fixtures are not that game's, since options could not say so.
std::string sweep_command_line(const SweepSpec& spec, const std::string& source, const Game& game,
                               const Path& results);

}  // namespace aislelab
