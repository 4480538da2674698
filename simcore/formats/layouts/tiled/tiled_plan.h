#pragma once

#include "simcore/formats/layouts/plan_import.h"

namespace aislelab {

/// Gives each tile and object its meaning, by the rules in docs/importing.md.
Layout read_tiled_plan(PlanImport& import);

}  // namespace aislelab
