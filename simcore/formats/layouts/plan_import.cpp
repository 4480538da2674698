#include "simcore/formats/layouts/plan_import.h"

#include <fmt/format.h>

#include "simcore/formats/layouts/godot/godot_plan.h"
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/formats/layouts/ldtk/ldtk_plan.h"
#include "simcore/formats/layouts/lines.h"
#include "simcore/formats/layouts/moving_ai.h"
#include "simcore/formats/layouts/plan_changes.h"
#include "simcore/formats/layouts/plan_parts_text.h"
#include "simcore/formats/layouts/spreadsheet.h"
#include "simcore/formats/layouts/tiled/tiled_plan.h"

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

bool has_extension(const PlanImport& import, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, extension_of(import.path)) > 0;
}

std::string start_of_text(const PlanImport& import) {
    return lower_case(trim(import.text).substr(0, 200));
}

bool is_named_table(const PlanImport& import) {
    return has_extension(import, {"csv", "tsv"});
}

bool is_godot(const PlanImport& import) {
    return has_extension(import, {"tscn", "escn", "scn", "tres"}) ||
           start_of_text(import).starts_with("[gd_scene");
}

bool is_ldtk(const PlanImport& import) {
    return has_extension(import, {"ldtk", "ldtkl"}) ||
           start_of_text(import).find("\"ldtk project json\"") != std::string::npos;
}

bool is_tiled(const PlanImport& import) {
    const std::string start = start_of_text(import);
    const bool is_json = start.starts_with('{') && trim(start.substr(1)).starts_with('"') &&
                         start.find("\":") != std::string::npos;
    return has_extension(import, {"tmx", "tmj", "json"}) || is_json || start.starts_with("<?xml") ||
           start.starts_with("<map ");
}

bool is_moving_ai(const PlanImport& import) {
    const std::string start = start_of_text(import);
    return start.starts_with("type ") || start.starts_with("type\t") ||
           start.starts_with("height ");
}

bool is_table(const PlanImport& import) {
    return looks_like_table(import.text, import.legend.fixtures());
}

/// The reader of a format that has a letter or a name for each square.
template <Layout (*Parse)(std::string_view, const std::string&, Legend&)>
Layout read_lettered(PlanImport& import) {
    if (import.star_is_a_pattern && import.rules.map.erase("*") > 0) {
        import.legend = Legend(import.legend.fixtures(), import.rules.map);
    }
    const Layout plan = Parse(import.text, import.path.string(), import.legend);
    const int times = located(import.path.string(), [&] {
        return times_to_subdivide(import, {plan.width, plan.height}, plan.parts.subdivision);
    });
    return subdivided(plan, times, import.legend);
}

/// The first that recognises a file reads it.
constexpr std::array<PlanFormat, 7> plan_formats{{
    {"spreadsheet", is_named_table, read_lettered<parse_spreadsheet>},
    {"godot", is_godot, read_godot_plan},
    {"ldtk", is_ldtk, read_ldtk_plan},
    {"tiled", is_tiled, read_tiled_plan},
    {"movingai", is_moving_ai, read_lettered<parse_moving_ai>},
    {"spreadsheet", is_table, read_lettered<parse_spreadsheet>},
    {"text", [](const PlanImport& /*import*/) { return true; }, read_lettered<parse_text_plan>},
}};

}  // namespace

Path file_of_plan(const Path& named) {
    std::error_code ignored;
    const std::string lower = lower_case(named.string());
    const std::size_t at = std::min(lower.find(".ldtk#"), lower.find(".json#"));
    return at == std::string::npos || std::filesystem::exists(named, ignored)
               ? named
               : Path(named.string().substr(0, lower.find('#', at)));
}

PlanImport::PlanImport(Path file, std::string file_text, LinkedFiles linked,
                       std::span<const Fixture> fixtures, ImportRules import_rules)
    : path(std::move(file)),
      text(std::move(file_text)),
      links(std::move(linked)),
      rules(std::move(import_rules)),
      legend(fixtures, rules.map) {}

PlanImport::PlanImport(const Path& named, std::span<const Fixture> fixtures,
                       ImportRules import_rules)
    : PlanImport(file_of_plan(named), read_text_file(file_of_plan(named)), {}, fixtures,
                 std::move(import_rules)) {
    if (path != named) {
        level = named.string().substr(path.string().size() + 1);
    }
}

Layout PlanImport::draft() {
    if (has_extension(*this, {"xlsx", "xls", "ods"})) {
        throw InputError(fmt::format("{}: a workbook cannot be read; save its sheet as CSV or TSV",
                                     path.string()));
    }
    const PlanFormat& format = *std::ranges::find_if(
        plan_formats, [&](const PlanFormat& one) { return one.recognises(*this); });
    if (!level.empty() && format.name != "ldtk") {
        throw InputError(
            fmt::format("{}: only an LDtk project has levels to choose with #", path.string()));
    }
    facts.format = format.name;
    Layout plan = format.read(*this);
    if (plan.name.empty()) {
        plan.name = decode_text(path.stem().string());
    }
    plan.imported.files = links.paths_read();
    plan.imported.files.insert(plan.imported.files.begin(), path.string());
    for (const std::string& place : rules.place) {
        located(fmt::format("{}: place {}", path.string(), place),
                [&] { apply_placement(plan, parse_placement(place), legend.floor()); });
    }
    return plan;
}

}  // namespace aislelab
