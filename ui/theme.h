#pragma once

#include <QColor>
#include <QFont>

namespace aislelab {

namespace colours {
inline constexpr QColor ink{0x1c, 0x24, 0x30};
inline constexpr QColor muted{0x5d, 0x68, 0x78};
inline constexpr QColor grid{0xe6, 0xe9, 0xee};
inline constexpr QColor rule{0xb4, 0xbc, 0xc8};
inline constexpr QColor paper{0xff, 0xff, 0xff};
}  // namespace colours

/// Sets the application's style, palette and font.
void apply_theme();

/// Sized in pixels, so that a chart is laid out alike on screen and in every file format.
QFont chart_font(int pixels, bool bold = false);

/// Hues that stay apart under colour blindness (Okabe and Ito). They repeat after eight.
QColor hue_colour(int index);

/// A place, 0 to 1, on a ramp from dark to light whose order shows in grey too.
QColor ramp_colour(double place);

}  // namespace aislelab
