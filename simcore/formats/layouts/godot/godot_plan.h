#pragma once

#include "simcore/formats/layouts/plan_import.h"

namespace aislelab {

/// Reads a Godot 4 text scene, by the rules in docs/importing.md.
Layout read_godot_plan(PlanImport& import);

}  // namespace aislelab
