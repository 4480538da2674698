#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/report/report.h"

namespace aislelab {
namespace {

constexpr std::string_view page_start = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { color: #1c2430; background: #ffffff; }
h2 { margin-top: 28px; }
li { margin-bottom: 7px; }
th, td { text-align: left; padding: 3px 14px 3px 0; }
th { color: #5d6878; }
.wide th, .wide td { font-size: 10px; padding-right: 6px; }
.note { color: #5d6878; }
pre { background: #f2f4f7; white-space: pre-wrap; }
</style>
<style>
/* For browsers only: Qt's rich text, which makes the PDF, cannot read this condition. */
@media (min-width: 0px) {
  body { font: 16px/1.5 Inter, system-ui, sans-serif; max-width: 1000px; margin: 40px auto; padding: 0 20px; }
  img { max-width: 100%; border: 1px solid #dde1e8; border-radius: 6px; }
  table { border-collapse: collapse; font-size: 14px; }
  .wide th, .wide td { font-size: inherit; padding-right: 14px; }
  td { border-top: 1px solid #e6e9ee; }
  pre { padding: 12px; border-radius: 6px; }
}
</style>
)";

std::string escaped(std::string_view text) {
    std::string safe = replace_all(text, "&", "&amp;");
    for (const auto& [letter, entity] :
         {std::pair("<", "&lt;"), std::pair(">", "&gt;"), std::pair("\"", "&quot;")}) {
        safe = replace_all(safe, letter, entity);
    }
    return safe;
}

std::string each_in(std::string_view tag, const std::vector<std::string>& texts) {
    std::string html;
    for (const std::string& text : texts) {
        html += fmt::format("<{0}>{1}</{0}>\n", tag, escaped(text));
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
                            escaped(table.front()[i]));
    }
    html += "</tr>\n";
    for (const std::vector<std::string>& row : std::span(table).subspan(1)) {
        html += fmt::format("<tr>{}</tr>\n", each_in("td", row));
    }
    return html + "</table>\n";
}

std::string section_html(const ReportSection& section, const ImageAttributes& image) {
    std::string html = fmt::format("<h2{}>{}</h2>\n{}",
                                   section.new_page ? " style=\"page-break-before: always\"" : "",
                                   escaped(section.heading), each_in("p", section.paragraphs));
    if (!section.bullets.empty()) {
        html += fmt::format("<ul>\n{}</ul>\n", each_in("li", section.bullets));
    }
    if (!section.table.empty()) {
        html += table_html(section.table);
    }
    for (const Figure& figure : section.figures) {
        html += fmt::format("<p><img alt=\"{}\" {}></p>\n",
                            escaped(figure.title + ". " + figure.subtitle), image(figure));
    }
    return section.commands.empty() ? html : html + each_in("pre", {join(section.commands, "\n")});
}

}  // namespace

std::string report_html(const Report& report, const ImageAttributes& image) {
    std::string html =
        fmt::format("{0}<title>{1}</title></head><body>\n<h1>{1}</h1>\n<p class=\"note\">{2}</p>\n",
                    page_start, escaped(report.title), escaped(report.subtitle));
    for (const ReportSection& section : report.sections) {
        html += section_html(section, image);
    }
    return html + "</body></html>\n";
}

}  // namespace aislelab
