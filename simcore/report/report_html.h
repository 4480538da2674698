#pragma once

#include <functional>

#include "simcore/report/report.h"

namespace aislelab {

/// How a chart is to be laid out.
enum class ChartShape : std::uint8_t {
    usual,
    /// Low enough to share the decision page.
    low,
    /// For a phone.
    narrow,
};

/// A chart that has been drawn.
struct ChartPicture {
    /// A value to point at, in the units of `width` and `height`.
    struct Spot {
        double x = 0;
        double y = 0;
        double width = 0;
        double height = 0;
        std::string text;
    };

    /// The picture's address; empty if the figure has no picture of this shape.
    std::string source;
    int width = 0;
    int height = 0;
    std::vector<Spot> spots = {};
};

using ChartPainter = std::function<ChartPicture(const Figure&, ChartShape)>;

enum class ReportMedium : std::uint8_t {
    /// One file that fetches nothing, with values on hover and replays.
    browser,
    /// The part of HTML that Qt's rich text reads, for a PDF.
    rich_text,
};

std::string report_html(const Report& report, const ChartPainter& paint, ReportMedium medium);

}  // namespace aislelab
