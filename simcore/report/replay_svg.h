#pragma once

#include "simcore/replay/recording.h"

// A run as a picture that plays by itself. A script adds pause and scrub where scripts may run.
namespace aislelab {

/// An <svg> element for a page, which should hold it and `replay_controls` in one parent.
std::string replay_svg_element(const Recording& recording);

/// The picture samples every so many frames of a run this long, and the last.
std::size_t film_stride(std::size_t frames, int tick_rate);

/// A whole .svg file, with its own controls.
std::string replay_svg_file(const Recording& recording);

}  // namespace aislelab
