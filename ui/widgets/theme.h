#pragma once

#include <QColor>
#include <QFont>

namespace aislelab {

struct Theme {
    bool dark = false;
    /// Text, and text that matters less.
    QColor ink;
    QColor muted;
    /// A faint line, and a firmer one.
    QColor grid;
    QColor rule;
    /// Behind charts and fields, and behind everything else.
    QColor paper;
    QColor window;
    /// What is chosen or changed, as a line and as a fill.
    QColor accent;
    QColor tint;
    QColor problem;
    QColor good;

    /// Hues that stay apart under colour blindness (Okabe and Ito). They repeat after eight.
    [[nodiscard]] QColor hue(int index) const;

    /// A place, 0 to 1, on a ramp from dark to light whose order shows in grey too.
    [[nodiscard]] QColor ramp(double place) const;
};

/// The window's theme. A widget that paints with it is repainted when it changes.
const Theme& theme();

/// For files, which look the same whatever the window does.
const Theme& light_theme();

/// Sets the application's style, palette and font.
void apply_theme(bool dark = false);

/// Sized in pixels, so that a chart is laid out alike on screen and in every file format.
QFont chart_font(int pixels, bool bold = false);

/// Near black or white, whichever reads on this colour.
QColor ink_on(QColor colour);

/// The colour at an opacity from 0 to 1.
QColor faded(QColor colour, double opacity);

}  // namespace aislelab
