#include "ui/charts/report_file.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>
#include <QUrl>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "ui/charts/figure_file.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

// In pixels at 96 to the inch: an A4 page less its margins.
constexpr int printed_width = 630;
constexpr int tallest_printed = 860;

// Pictures, and not SVG, so that a reader needs none of our fonts.
std::string html_of(const Report& report) {
    return report_html(report, [](const Figure& figure) {
        const QImage image = render_figure(figure);
        return fmt::format(R"(width="{}" src="data:image/png;base64,{}")",
                           image.width() / picture_scale,
                           png_bytes(image).toBase64().toStdString());
    });
}

QByteArray pdf_of(const Report& report) {
    QTextDocument document;
    document.setDefaultFont(chart_font(13));
    std::vector<QImage> images;
    document.setHtml(to_qt(report_html(report, [&](const Figure& figure) {
        const QSize size = images.emplace_back(render_figure(figure))
                               .size()
                               .scaled(printed_width, tallest_printed, Qt::KeepAspectRatio);
        return fmt::format(R"(width="{}" height="{}" src="figure-{}")", size.width(), size.height(),
                           images.size() - 1);
    })));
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
    write_file(file, format == "pdf" ? pdf_of(report).toStdString() : html_of(report));
}

}  // namespace aislelab
