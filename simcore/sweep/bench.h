#pragma once

#include "simcore/formats/table.h"
#include "simcore/sweep/runner.h"

namespace aislelab {

/// A hash of every field of every run of the sweep, in 16 hex digits.
std::string signature_of(const SweepSpec& spec, int threads = 0);

/// The signature of a fixed set of runs of the shipped game: every persona on every night.
std::string core_signature();

/// Times the sweep, stored in a temporary file and not stored, on one thread and on
/// `control.threads`, and gives a row for each. Set-up and closing the file are inside the times.
void run_bench(const SweepSpec& spec, const RunControl& control, TableSink& sink);

}  // namespace aislelab
