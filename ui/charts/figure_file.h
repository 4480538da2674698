#pragma once

#include <QImage>

#include "simcore/figures/figure.h"
#include "simcore/formats/files.h"
#include "ui/charts/figure_scene.h"

namespace aislelab {

/// A picture has this many pixels for each of the layout's, so that it stays sharp in print.
inline constexpr int picture_scale = 2;

/// The size at which a figure is saved.
QSize size_for(const Figure& figure);

QImage render_scene(FigureScene& scene);

QByteArray png_bytes(const QImage& image);

/// Writes a .png, .svg or .pdf, whole or not at all. Needs a QApplication.
void save_figure(const Figure& figure, const Path& file);

}  // namespace aislelab
