#pragma once

#include "simcore/sweep/stored_sweep.h"

namespace aislelab {

/// From now on Ctrl-C asks the work to stop, and a second one ends the program.
RunControl interruptible(int threads);

/// Shows progress on standard error: in place on a terminal, and otherwise a line every few
/// seconds.
ProgressReport terminal_progress(const std::string& name);

}  // namespace aislelab
