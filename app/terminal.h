#pragma once

#include "simcore/sweep/stored_sweep.h"

namespace aislelab {

/// A signal that ends the program first removes any output that is half written.
void end_tidily_on_signals();

/// From now on Ctrl-C, TERM and HUP ask the work to stop. A second Ctrl-C ends the program.
RunControl interruptible(int threads);

/// Asks "Really <action>?" on the terminal. With no terminal it throws InputError, asking for
/// --yes.
bool user_agrees(const std::string& action);

/// Shows progress on standard error: in place on a terminal, and otherwise a line every few
/// seconds.
ProgressReport terminal_progress(const std::string& name);

}  // namespace aislelab
