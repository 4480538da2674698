#pragma once

#include <QWidget>

#include "ui/documents/workbench.h"

// What can be done with a sweep or a chart from more than one place. Each reports its own problems,
// such as a null sweep.
namespace aislelab {

void copy_command(Workbench& bench, const SweepSpec& spec);
void copy_command(Workbench& bench, const StoredSweep* sweep);
void resume_sweep(Workbench& bench, const StoredSweep* sweep);
void run_again(Workbench& bench, const StoredSweep* sweep);

void ask_to_save_figure(QWidget* parent, Workbench& bench, const Figure& figure);

}  // namespace aislelab
