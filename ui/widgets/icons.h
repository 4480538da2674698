#pragma once

#include <QIcon>
#include <string_view>

namespace aislelab {

/// A line drawing in the theme's ink, sharp at any scale. Empty for an unknown name.
QIcon line_icon(std::string_view name);

}  // namespace aislelab
