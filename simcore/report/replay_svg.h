#pragma once

#include "simcore/replay/recording.h"

// A run as a picture that plays by itself. A script adds pause and scrub where scripts may run.
namespace aislelab {

/// An <svg> element for a page, which should hold it and `replay_controls` in one parent.
std::string replay_svg_element(const Recording& recording);

/// A whole .svg file, with its own controls.
std::string replay_svg_file(const Recording& recording);

}  // namespace aislelab
