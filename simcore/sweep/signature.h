#pragma once

#include "simcore/sweep/runner.h"

namespace aislelab {

/// A hash of every field of every run of the sweep, in 16 hex digits.
std::string signature_of(const SweepSpec& spec, const RunControl& control = {});

/// The signature of a fixed set of runs of the shipped game: every persona on every night.
std::string core_signature();

}  // namespace aislelab
