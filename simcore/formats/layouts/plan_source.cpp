#include "simcore/formats/layouts/plan_source.h"

#include <fmt/format.h>

#include "simcore/formats/layouts/layout_text.h"
#include "simcore/formats/layouts/lines.h"
#include "simcore/formats/layouts/moving_ai.h"
#include "simcore/formats/layouts/plan_parts_text.h"
#include "simcore/formats/layouts/spreadsheet.h"
#include "simcore/formats/layouts/tiled_plan.h"

namespace aislelab {
namespace {

/// Whether most of the first lines are divided by a separator that is no fixture's letter.
bool looks_like_table(std::string_view text, std::span<const Fixture> fixtures) {
    std::string separators = "\t;,";
    for (const Fixture& fixture : fixtures) {
        std::erase(separators, fixture.letter);
    }
    FilledLines lines(text.substr(0, start_of_plan_parts(text)));
    int balance = 0;
    for (int sampled = 0; sampled < 50; ++sampled) {
        if (const std::string_view line = lines.next(); !line.empty()) {
            balance += line.substr(0, 1000).find_first_of(separators) != std::string::npos ? 1 : -1;
        }
    }
    return balance > 0;
}

LayoutFormat detect_format(const Path& path, std::string_view text,
                           std::span<const Fixture> fixtures) {
    const std::string extension = extension_of(path);
    if (extension == "xlsx" || extension == "xls" || extension == "ods") {
        throw InputError(fmt::format("{}: a workbook cannot be read; save its sheet as CSV or TSV",
                                     path.string()));
    }
    if (extension == "csv" || extension == "tsv") {
        return LayoutFormat::spreadsheet;
    }
    const std::string start = lower_case(trim(text).substr(0, 100));
    const bool is_json = start.starts_with('{') && trim(start.substr(1)).starts_with('"') &&
                         start.find("\":") != std::string::npos;
    if (extension == "tmx" || extension == "tmj" || extension == "json" || is_json ||
        start.starts_with("<?xml") || start.starts_with("<map ")) {
        return LayoutFormat::tiled;
    }
    if (start.starts_with("type ") || start.starts_with("type\t") || start.starts_with("height ")) {
        return LayoutFormat::moving_ai;
    }
    return looks_like_table(text, fixtures) ? LayoutFormat::spreadsheet : LayoutFormat::text;
}

}  // namespace

PlanSource::PlanSource(Path path, std::span<const Fixture> fixtures)
    : path_(std::move(path)),
      text_(read_text_file(path_)),
      format_(detect_format(path_, text_, fixtures)) {
    if (format_ == LayoutFormat::tiled) {
        tiled_map_ = parse_tiled_map(text_, path_.string());
    }
}

Layout PlanSource::draft(Legend& legend) const {
    Layout layout = parse(legend);
    layout.name = decode_text(path_.stem().string());
    return layout;
}

Layout PlanSource::plan(Legend& legend) const {
    Layout layout = draft(legend);
    legend.require_all_mapped(path_.string());
    return layout;
}

Layout PlanSource::parse(Legend& legend) const {
    switch (format_) {
        case LayoutFormat::spreadsheet: return parse_spreadsheet(text_, path_.string(), legend);
        case LayoutFormat::tiled: return plan_of(*tiled_map_, legend);
        case LayoutFormat::moving_ai: return parse_moving_ai(text_, path_.string(), legend);
        case LayoutFormat::text: break;
    }
    return parse_text_plan(text_, path_.string(), legend);
}

}  // namespace aislelab
