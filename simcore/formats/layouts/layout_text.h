#pragma once

#include <span>

#include "simcore/formats/files.h"
#include "simcore/world/layout.h"

namespace aislelab {

class Legend;

/// Where a plan's text starts, for errors.
struct TextOrigin {
    std::string file;
    int first_line = 1;
};

/// Reads one letter a square. Blank lines and the space around a row do not count, and a letter
/// that is not a fixture's is tried in the other case. The plan's parts may follow, in sections.
Layout parse_layout(std::string_view text, std::string name, std::span<const Fixture> fixtures,
                    const TextOrigin& origin);

/// The same for a file of its own, whose unknown characters are left with the legend as unmapped.
Layout parse_text_plan(std::string_view text, const std::string& file, Legend& legend);

std::string layout_text(const Layout& layout);

}  // namespace aislelab
