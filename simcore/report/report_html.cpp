#include "simcore/report/report_html.h"

#include <algorithm>
#include <numeric>
#include <span>

#include <fmt/format.h>

#include "simcore/report/markup.h"
#include "simcore/report/replay_controls.h"

namespace aislelab {
namespace {

constexpr std::string_view rich_text_head = R"(<style>
body { color: #1c2430; }
h1 { font-size: 20px; margin-bottom: 0; }
h2 { font-size: 14px; margin-top: 12px; margin-bottom: 2px; }
p, ul { margin-top: 3px; margin-bottom: 3px; }
li { margin-bottom: 2px; }
th, td { text-align: left; padding: 1px 14px 1px 0; }
th, .note { color: #5d6878; }
.wide th, .wide td { font-size: 10px; padding-right: 6px; }
pre { background: #f2f4f7; white-space: pre-wrap; }
</style>
)";

constexpr std::string_view browser_head =
    R"(<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<style>
body { color: #1c2430; background: #fff; font: 16px/1.5 Inter, system-ui, sans-serif; max-width: 900px; margin: 32px auto; padding: 0 16px; overflow-wrap: anywhere; }
h1 { font-size: 1.7em; line-height: 1.2; margin: 0; }
h2 { font-size: 1.25em; margin: 2em 0 .3em; break-after: avoid; }
.decision h2 { font-size: .85em; letter-spacing: .04em; text-transform: uppercase; color: #1f5fb0; margin: 1.6em 0 .2em; }
p, ul, ol { margin: .35em 0; }
ul { padding-left: 1.2em; }
li { margin-bottom: .25em; }
a { color: #1f5fb0; }
th, .note { color: #5d6878; }
.decision .lead { font-size: 1.15em; line-height: 1.35; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: .9em; overflow-wrap: normal; }
th, td { text-align: left; padding: .2em 1em .2em 0; }
td { border-top: 1px solid #e6e9ee; }
tr, figure { break-inside: avoid; }
pre { background: #f2f4f7; white-space: pre-wrap; padding: 12px; border-radius: 6px; font-size: .85em; }
figure { margin: 1em 0; }
figcaption { font-weight: 600; margin-bottom: .3em; }
.chart { position: relative; border: 1px solid #dde1e8; border-radius: 6px; overflow: hidden; }
.chart img { display: block; width: 100%; height: auto; }
.chart svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: transparent; }
.chart rect:hover { stroke: #1c2430; }
.narrow { display: none; }
.replay { max-width: 680px; }
#tip { position: fixed; pointer-events: none; white-space: pre-line; width: max-content; max-width: 80vw; background: #1c2430; color: #fff; font-size: 13px; padding: 6px 10px; border-radius: 6px; }
@media screen and (max-width: 600px) {
  .narrow { display: block; }
  .narrow + .chart { display: none; }
  .chart:not(.narrow) { min-width: 720px; }
}
@page { margin: 14mm; }
@media print {
  body { font-size: 9.5pt; line-height: 1.35; margin: 0; max-width: none; }
  .decision h2 { margin-top: 1.1em; }
  figure { margin: .5em 0; }
  .replay { max-width: 110mm; }
  .controls, #tip { display: none !important; }
}
</style>
)";

/// Without it, the browser's own slower tooltips show the same text.
constexpr std::string_view hover_script = R"js(
const tip = document.getElementById("tip");
for (const title of document.querySelectorAll(".chart rect > title")) {
  title.parentNode.setAttribute("aria-label", title.textContent);
  title.remove();
}
for (const kind of ["pointermove", "pointerdown"]) {
  addEventListener(kind, (event) => {
    tip.hidden = !event.target.matches(".chart rect");
    if (tip.hidden) return;
    tip.textContent = event.target.getAttribute("aria-label");
    tip.style.left = Math.max(4, Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 20)) + "px";
    tip.style.top = Math.max(4, event.clientY - tip.offsetHeight - 12) + "px";
  });
}
addEventListener("scroll", () => { tip.hidden = true; });
)js";

std::string each_in(std::string_view tag, const std::vector<std::string>& texts) {
    std::string html;
    for (const std::string& text : texts) {
        html += fmt::format("<{0}>{1}</{0}>\n", tag, markup_text(text));
    }
    return html;
}

/// Qt's rich text would give columns even widths, and break words to fit. So each gets room for
/// its longest word, and a part of the rest of its longest text.
std::vector<std::size_t> column_widths(const std::vector<std::vector<std::string>>& table) {
    std::vector<std::size_t> widths(table.front().size());
    for (const std::vector<std::string>& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::size_t word =
                std::ranges::max(split(row[i], ' '), {}, &std::string::size).size();
            const std::size_t rest = std::min<std::size_t>(row[i].size() - word, 40);
            widths[i] = std::max(widths[i], 3 + std::min<std::size_t>(word, 30) + rest / 2);
        }
    }
    return widths;
}

std::string table_html(const std::vector<std::vector<std::string>>& table) {
    const std::vector<std::size_t> widths = column_widths(table);
    const std::size_t total = std::reduce(widths.begin(), widths.end());
    std::string html =
        fmt::format("<table width=\"100%\"{}>\n<tr>", total > 80 ? " class=\"wide\"" : "");
    for (std::size_t i = 0; i < widths.size(); ++i) {
        html += fmt::format("<th width=\"{}%\">{}</th>\n", 100 * widths[i] / total,
                            markup_text(table.front()[i]));
    }
    html += "</tr>\n";
    for (const std::vector<std::string>& row : std::span(table).subspan(1)) {
        html += fmt::format("<tr>{}</tr>\n", each_in("td", row));
    }
    return html + "</table>\n";
}

class ReportWriter {
public:
    ReportWriter(const ChartPainter& paint, ReportMedium medium)
        : paint_(&paint), browser_(medium == ReportMedium::browser) {}

    [[nodiscard]] std::string page(const Report& report) const {
        std::string html = fmt::format(
            "<!DOCTYPE html>\n<html lang=\"en\"><head><meta "
            "charset=\"utf-8\">\n{0}<title>{1}</title></head><body>\n"
            "<div class=\"decision\"><h1>{1}</h1>\n<p class=\"note\">{2}</p>\n",
            browser_ ? browser_head : rich_text_head, markup_text(report.title),
            markup_text(report.subtitle));
        for (const ReportSection& part : report.decision) {
            html += fmt::format("<h2>{}</h2>\n{}", markup_text(part.heading),
                                content(part, ChartShape::low));
        }
        html += "</div>\n";
        std::string contents;
        std::string details;
        int number = 0;
        for (const ReportSection& section : report.sections) {
            if (browser_ || section.replays.empty()) {
                const std::string heading = markup_text(section.heading);
                contents += fmt::format("<li><a href=\"#part{}\">{}</a></li>\n", ++number, heading);
                details += fmt::format("<h2 id=\"part{}\"{}>{}</h2>\n{}", number,
                                       section.new_page ? page_break : "", heading,
                                       content(section, ChartShape::usual));
            }
        }
        if (!details.empty()) {
            html += fmt::format("<h2{}>Contents</h2>\n<ol>\n{}</ol>\n{}", page_break, contents,
                                details);
        }
        if (browser_) {
            html += fmt::format(
                "<div id=\"tip\" role=\"tooltip\" hidden></div>\n<script>{}{}</script>\n",
                hover_script, details.empty() ? "" : replay_script);
        }
        return html + "</body></html>\n";
    }

private:
    static constexpr std::string_view page_break = " style=\"page-break-before: always\"";

    [[nodiscard]] std::string picture(const Figure& figure, ChartShape shape) const {
        const ChartPicture drawn = (*paint_)(figure, shape);
        if (drawn.source.empty()) {
            return {};
        }
        const std::string image = fmt::format(R"(<img alt="{}" width="{}" height="{}" src="{}">)",
                                              markup_text(figure.title + ". " + figure.subtitle),
                                              drawn.width, drawn.height, drawn.source);
        std::string spots;
        for (const ChartPicture::Spot& spot : drawn.spots) {
            spots += fmt::format(
                R"(<rect x="{:.0f}" y="{:.0f}" width="{:.1f}" height="{:.1f}"><title>{}</title></rect>)",
                spot.x, spot.y, spot.width, spot.height, markup_text(spot.text));
        }
        return browser_ ? fmt::format(
                              R"(<div class="chart{}">{}<svg viewBox="0 0 {} {}">{}</svg></div>)",
                              shape == ChartShape::narrow ? " narrow" : "", image, drawn.width,
                              drawn.height, spots)
                        : image;
    }

    [[nodiscard]] std::string chart(const ReportChart& one, ChartShape shape) const {
        if (!browser_) {
            // In the picture, so that no page break can come between the two.
            Figure titled = one.figure;
            if (!one.headline.empty()) {
                titled.subtitle =
                    std::exchange(titled.title, one.headline) + " · " + titled.subtitle;
            }
            return fmt::format("<p>{}</p>\n", picture(titled, shape));
        }
        return fmt::format("<figure>{}<div class=\"scroll\">{}{}</div></figure>\n",
                           one.headline.empty() ? "" : each_in("figcaption", {one.headline}),
                           picture(one.figure, ChartShape::narrow), picture(one.figure, shape));
    }

    [[nodiscard]] std::string content(const ReportSection& section, ChartShape shape) const {
        std::string html = section.lead.empty()
                               ? ""
                               : fmt::format("<p class=\"lead\"><strong>{}</strong></p>\n",
                                             markup_text(section.lead));
        html += each_in("p", section.paragraphs);
        if (!section.bullets.empty()) {
            html += fmt::format("<ul>\n{}</ul>\n", each_in("li", section.bullets));
        }
        if (!section.table.empty()) {
            html += fmt::format("<div class=\"scroll\">{}</div>\n", table_html(section.table));
        }
        for (const ReportChart& one : section.charts) {
            html += chart(one, shape);
        }
        for (const std::string& replay : section.replays) {
            html +=
                fmt::format("<figure class=\"replay\">{}{}</figure>\n", replay, replay_controls);
        }
        return section.commands.empty() ? html
                                        : html + each_in("pre", {join(section.commands, "\n")});
    }

    const ChartPainter* paint_;
    bool browser_;
};

}  // namespace

std::string report_html(const Report& report, const ChartPainter& paint, ReportMedium medium) {
    return ReportWriter(paint, medium).page(report);
}

}  // namespace aislelab
