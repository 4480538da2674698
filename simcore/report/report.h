#pragma once

#include <functional>

#include "simcore/figures/figure.h"
#include "simcore/results/sweep_catalogue.h"

namespace aislelab {

/// Its parts appear in this order, and any may be empty. All text is plain text.
struct ReportSection {
    std::string heading;
    std::vector<std::string> paragraphs = {};
    std::vector<std::string> bullets = {};
    /// The first row is the heading.
    std::vector<std::vector<std::string>> table = {};
    std::vector<Figure> figures = {};
    std::vector<std::string> commands = {};
    /// In print, it starts a page.
    bool new_page = false;
};

/// A results file for a reader who will not open the tool.
struct Report {
    std::string title;
    std::string subtitle;
    std::vector<ReportSection> sections;
};

/// Findings first, then each sweep's charts, any checks and other answers, what was assumed, and
/// how to repeat it.
Report build_report(const Database& database, std::vector<StoredSweep> sweeps);

/// The attributes of a figure's <img>, such as its src.
using ImageAttributes = std::function<std::string(const Figure&)>;

/// One page with no script and no link, in the part of HTML that Qt's rich text reads too.
std::string report_html(const Report& report, const ImageAttributes& image);

}  // namespace aislelab
