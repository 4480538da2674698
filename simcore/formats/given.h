#pragma once

#include "simcore/formats/files.h"

namespace aislelab {

/// An option's text, and where the user gave it.
struct Given {
    std::string text;
    /// "--runs 500", or "FILE:LINE: KEY".
    std::string place;
    /// The folder that a path in the text is relative to.
    Path folder = {};
};

}  // namespace aislelab
