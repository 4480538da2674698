#include "ui/charts/figure_file.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "simcore/base/error.h"
#include "simcore/formats/tables/xml_text.h"
#include "ui/charts/figure_scene.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int dots_per_inch = 96;

void paint(FigureScene& scene, QPaintDevice& device, double scale = 1) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    scene.render(&painter, {QPointF(), scene.sceneRect().size() * scale}, scene.sceneRect());
}

}  // namespace

QSize size_for(const Figure& figure) {
    const int panels = static_cast<int>(figure.panels.size());
    if (panels <= 1) {
        return {900, 580};
    }
    const int columns = figure.columns > 0 ? figure.columns : 4;
    return {std::clamp(170 * columns, 1120, 4000),
            std::clamp(160 + 220 * ((panels + columns - 1) / columns), 600, 4000)};
}

QImage render_scene(FigureScene& scene) {
    QImage image(scene.sceneRect().size().toSize() * picture_scale, QImage::Format_RGB32);
    paint(scene, image, picture_scale);
    return image;
}

QByteArray png_bytes(const QImage& image) {
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

void save_figure(const Figure& figure, const Path& file) {
    const QSize size = size_for(figure);
    FigureScene scene(figure, size, FigureStyle::full, light_theme());
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    const std::string format = extension_of(file);
    if (format == "png") {
        bytes.write(png_bytes(render_scene(scene)));
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(dots_per_inch);
        svg.setSize(size);
        svg.setViewBox(QRect(QPoint(), size));
        // Qt 6.4 writes these two as they are given.
        svg.setTitle(to_qt(figure.title).toHtmlEscaped());
        svg.setDescription(to_qt(figure.footer).toHtmlEscaped());
        paint(scene, svg);
        bytes.buffer() = QByteArray::fromStdString(xml_characters(bytes.data().toStdString()));
    } else if (format == "pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(dots_per_inch);
        pdf.setPageSize(
            QPageSize(QSizeF(size) / dots_per_inch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(to_qt(figure.title));
        pdf.setCreator("aislelab");
        paint(scene, pdf);
    } else {
        throw InputError(file.string() + ": a chart's file name ends in .png, .svg or .pdf");
    }
    write_file(file, {bytes.data().constData(), static_cast<std::size_t>(bytes.size())});
}

}  // namespace aislelab
