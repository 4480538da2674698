#pragma once

#include "simcore/formats/document.h"
#include "simcore/formats/game/sweep_options.h"
#include "simcore/sim/drill.h"

namespace aislelab {

/// Reads a drill. Of `overrides`, the game and seed replace the file's, and the settings follow its
/// own. Paths in the file are relative to `folder`.
Drill read_drill(const Node& root, const Path& folder = {}, const SweepOptions& overrides = {});

}  // namespace aislelab
