#pragma once

#include "simcore/formats/files.h"
#include "simcore/report/report.h"

// The command line's way into Qt. Nothing here needs Qt's headers.
namespace aislelab {

/// False in a build without Qt, where the rest throw InputError to say so.
bool can_draw();

/// Shows the window, on `file` unless it is empty, until the user closes it.
void show_window(const Path& file);

/// Saves a figure as .png, .svg or .pdf. Needs no display.
void save_figure_headless(const Figure& figure, const Path& file);

/// Saves a report as .html or .pdf. Needs no display.
void save_report_headless(const Report& report, const Path& file);

}  // namespace aislelab
