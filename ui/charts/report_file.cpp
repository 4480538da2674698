#include "ui/charts/report_file.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>
#include <QUrl>
#include <ranges>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/report/report_html.h"
#include "ui/charts/figure_file.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

// In pixels at 96 to the inch: an A4 page less its margins.
constexpr int printed_width = 630;
constexpr int tallest_printed = 860;

constexpr std::size_t most_spots = 1500;

/// Empty for a figure that cannot be laid out so; a phone then scrolls the usual one.
QSize size_as(Figure& figure, ChartShape shape) {
    const int panels = static_cast<int>(figure.panels.size());
    if (shape != ChartShape::narrow) {
        return shape == ChartShape::low ? QSize(840, 370) : size_for(figure);
    }
    figure.columns = 1;
    return figure.kind == FigureKind::intervals || panels > 6
               ? QSize()
               : QSize(400, 270 + 230 * std::max(panels, 1));
}

// Pictures, and not SVG, so that a reader needs none of our fonts.
ChartPicture picture_for_page(Figure figure, ChartShape shape) {
    const QSize size = size_as(figure, shape);
    if (size.isEmpty()) {
        return {};
    }
    FigureScene scene(figure, size, FigureStyle::full, light_theme());
    ChartPicture picture{
        "data:image/png;base64," + png_bytes(render_scene(scene)).toBase64().toStdString(),
        size.width(), size.height()};
    for (const FigureScene::Spot& spot : scene.spots() | std::views::take(most_spots)) {
        picture.spots.push_back({spot.area.x(), spot.area.y(), spot.area.width(),
                                 spot.area.height(), spot.text.toStdString()});
    }
    return picture;
}

QByteArray pdf_of(const Report& report) {
    QTextDocument document;
    document.setDefaultFont(chart_font(12));
    std::vector<QImage> images;
    const ChartPainter paint = [&](Figure figure, ChartShape shape) {
        const QSize size = size_as(figure, shape);
        FigureScene scene(figure, size, FigureStyle::full, light_theme());
        images.push_back(render_scene(scene));
        const QSize printed = size.scaled(printed_width, tallest_printed, Qt::KeepAspectRatio);
        return ChartPicture{fmt::format("figure-{}", images.size() - 1), printed.width(),
                            printed.height()};
    };
    document.setHtml(to_qt(report_html(report, paint, ReportMedium::rich_text)));
    for (std::size_t i = 0; i < images.size(); ++i) {
        document.addResource(QTextDocument::ImageResource, QUrl(QString("figure-%1").arg(i)),
                             images[i]);
    }
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({});
    pdf.setTitle(to_qt(report.title));
    pdf.setCreator("aislelab");
    document.print(&pdf);  // With margins of its own, and page numbers.
    return bytes.data();
}

}  // namespace

void save_report(const Report& report, const Path& file) {
    const std::string format = extension_of(file);
    if (format != "html" && format != "htm" && format != "pdf") {
        throw InputError(file.string() + ": a report's file name ends in .html or .pdf");
    }
    write_file(file, format == "pdf"
                         ? pdf_of(report).toStdString()
                         : report_html(report, picture_for_page, ReportMedium::browser));
}

}  // namespace aislelab
