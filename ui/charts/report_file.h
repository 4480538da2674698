#pragma once

#include "simcore/report/report.h"

namespace aislelab {

/// Writes a .html or .pdf that needs no other file, whole or not at all. Needs a QApplication.
void save_report(const Report& report, const Path& file);

}  // namespace aislelab
