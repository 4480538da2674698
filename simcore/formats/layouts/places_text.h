#pragma once

#include "simcore/world/layout.h"

// The lines of a plan's `[places]`, such as `hunter 3,4 type=guard facing=north route=3,9;12,9`.
namespace aislelab {

/// Adds the place of one line. Throws InputError.
void parse_place(std::string_view line, const PlaceOrigin& origin, Layout& layout);

/// One line for each.
std::string places_text(const PlanParts& parts);

}  // namespace aislelab
