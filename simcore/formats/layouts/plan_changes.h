#pragma once

#include "simcore/formats/layouts/plan_import.h"

// What `--subdivide` and `--place` do to a plan.
namespace aislelab {

/// By how much to divide the squares of a plan of this size, whose file says that they are
/// `already` divided. Throws InputError if what the user has asked for is past the limits.
int times_to_subdivide(const PlanImport& import, Coord size, int already);

/// Each square becomes `times` by `times`. Markers and places go to the middle of theirs.
Layout subdivided(const Layout& plan, int times, const Legend& legend);

/// Of a doorway that fills the patch, the one line of squares across the way through it.
Patch door_leaves(const Layout& plan, const Legend& legend, Patch doorway);

/// A marker or place to add.
struct Placement {
    std::string kind;
    /// Of a place.
    std::string name;
    std::string square;
};

/// Reads KIND=COLUMN,ROW or KIND:NAME=COLUMN,ROW.
Placement parse_placement(std::string_view text);

/// A start moves the old one, which leaves `floor` behind.
void apply_placement(Layout& plan, const Placement& placement, char floor);

/// Reads COLUMN,ROW, from 0. Throws InputError for a square that is not on the plan.
Coord parse_square(std::string_view text, const Layout& layout);

}  // namespace aislelab
