#pragma once

#include <QColor>
#include <span>

#include "simcore/world/layout.h"

namespace aislelab {

/// Dark for what blocks sight and light for what does not, whatever the game calls it; markers are
/// vivid.
QColor square_colour(char letter, std::span<const Fixture> fixtures);

/// Black or white, whichever reads on this colour.
QColor ink_on(QColor colour);

}  // namespace aislelab
