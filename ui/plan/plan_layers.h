#pragma once

#include <QColor>
#include <QString>

#include "simcore/world/layout.h"

// How the editor names and colours a plan's layers.
namespace aislelab {

QString layer_title(PlanLayer layer);
/// What painting it does.
QString layer_purpose(PlanLayer layer);

/// What a mark stands for, such as "33%", "60 dB" or "1.5 m".
QString mark_text(PlanLayer layer, char mark);

/// To lay over the plan; clear for an unpainted square.
QColor mark_colour(PlanLayer layer, char mark);

}  // namespace aislelab
