#pragma once

#include "simcore/formats/layouts/layout_text.h"

// The sections that may follow the letters of a plan in text: its layers, and `[places]`.
namespace aislelab {

/// Where the first section starts; the text's size if it has none.
std::size_t start_of_plan_parts(std::string_view text);

/// Reads the sections into a layout that has its letters.
void parse_plan_parts(std::string_view text, const TextOrigin& origin, Layout& layout);

/// Empty for a plan with no parts.
std::string plan_parts_text(const Layout& layout);

/// Degrees from 0 to 360, clockwise from the right of the plan, or a point of the compass.
double parse_facing(std::string_view text);

}  // namespace aislelab
