#pragma once

#include <QColor>
#include <QImage>
#include <span>

#include "simcore/world/layout.h"
#include "ui/widgets/theme.h"

namespace aislelab {

/// Strong for what blocks sight and faint for what does not, whatever the game calls it; markers
/// are vivid.
QColor square_colour(char letter, std::span<const Fixture> fixtures);

/// One pixel a square.
QImage plan_picture(const Layout& plan, std::span<const Fixture> fixtures);

}  // namespace aislelab
