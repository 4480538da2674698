#pragma once

#include "simcore/formats/layouts/plan_import.h"

namespace aislelab {

/// Reads one level of an LDtk project, or a level's own file, by the rules in docs/importing.md.
Layout read_ldtk_plan(PlanImport& import);

}  // namespace aislelab
