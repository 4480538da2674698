#pragma once

#include "simcore/analysis/figure.h"
#include "simcore/formats/files.h"

namespace aislelab {

/// Writes a .png, .svg or .pdf, whole or not at all. Needs a QApplication.
void save_figure(const Figure& figure, const Path& file);

}  // namespace aislelab
