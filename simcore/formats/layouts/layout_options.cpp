#include "simcore/formats/layouts/layout_options.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/plan_changes.h"

namespace aislelab {
namespace {

/// Either side may hold an '=': a name anywhere, and a target as its one letter.
std::pair<std::string, std::string> split_map_entry(const Given& entry) {
    const std::string_view text = entry.text;
    const std::size_t equals = text.substr(0, text.size() - 1).rfind('=');
    if (equals == std::string_view::npos || equals == 0) {
        throw InputError(fmt::format("{}: expected NAME=FIXTURE", entry.place));
    }
    // A lone space is a name: it is a square in a text plan.
    const std::string_view name = text.substr(0, equals);
    return {std::string(name == " " ? name : trim(name)),
            std::string(trim(text.substr(equals + 1)))};
}

/// A list that is cut short says where the whole is.
std::string abridged_remarks(const std::vector<std::string>& remarks) {
    constexpr std::size_t most = 12;
    const auto shown = std::span(remarks).first(std::min(remarks.size(), most));
    return fmt::format(
        "{}{}", fmt::join(shown, "; "),
        remarks.size() > most
            ? fmt::format("; and {} more, which `layout info` lists", remarks.size() - most)
            : "");
}

/// What the plan has none of, that every game needs; or "".
std::string_view lack_of(const Layout& plan) {
    const auto has = [&](char letter) { return plan.letters.find(letter) != std::string::npos; };
    const PlanParts& parts = plan.parts;
    if (!has(marker::start)) {
        return "start";
    }
    if (!has(marker::exit) && !has(marker::item) && parts.pickups.empty() && parts.uses.empty() &&
        parts.areas.empty()) {
        return "exit or item";
    }
    return has(marker::hunter) || !parts.posts.empty() ? "" : "hunter";
}

}  // namespace

LetterMap parse_letter_map(const std::vector<Given>& entries, std::span<const Fixture> fixtures,
                           LetterMap map) {
    LetterMap later;
    for (const Given& entry : entries) {
        const std::pair<std::string, std::string> pair = split_map_entry(entry);
        located(entry.place, [&] { return Legend(fixtures, {pair}); });
        later[pair.first] = pair.second;
        std::erase_if(map, [&](const auto& earlier) {
            return lower_case(earlier.first) == lower_case(pair.first);
        });
    }
    map.merge(later);
    return map;
}

PlanImport open_plan(const Game& game, const Path& file, const PlanOptions& options) {
    ImportRules rules = game.import_rules;
    const std::vector<Fixture> fixtures = game.fixtures(1);
    rules.map = parse_letter_map(options.map, fixtures, std::move(rules.map));
    if (options.subdivide) {
        rules.subdivide = located(options.subdivide->place, [&] {
            return static_cast<int>(
                parse_whole_number(options.subdivide->text, 1, limits::subdivision));
        });
    }
    for (const Given& place : options.place) {
        located(place.place, [&] { return parse_placement(place.text); });
        rules.place.push_back(place.text);
    }
    PlanImport import(file, fixtures, std::move(rules));
    import.subdivide_is_firm = options.subdivide.has_value();
    import.star_is_a_pattern = !parse_letter_map(options.map, fixtures).contains("*");
    return import;
}

void check_map_is_used(const PlanOptions& options, const PlanImport& import) {
    const Legend& legend = import.legend;
    for (const Given& entry : options.map) {
        const std::string name = split_map_entry(entry).first;
        if (legend.has_used(name) || lower_case(name) == "collision") {
            continue;
        }
        std::vector<std::string> known;
        for (const std::vector<Unmapped>* names : {&legend.unmapped(), &legend.optional()}) {
            for (const Unmapped& unmapped : *names) {
                known.push_back(unmapped.name.substr(0, 256));
            }
        }
        throw InputError(fmt::format("{}: nothing in {} goes by the name '{}'{}", entry.place,
                                     import.path.string(), name, suggestion(name, known)));
    }
}

Layout import_plan(PlanImport& import, const PlanOptions& options, PlanUse use) {
    Layout plan = import.draft();
    check_map_is_used(options, import);
    import.legend.require_all_mapped(import.path.string());
    if (const std::string_view lack = lack_of(plan);
        use == PlanUse::play && !lack.empty() && !import.legend.optional().empty()) {
        throw UnmappedError(
            fmt::format("{}: there is no {} (--place adds one), and these have no meaning yet",
                        import.path.string(), lack),
            import.legend.optional());
    }
    if (options.on_import) {
        options.on_import(plan);
    }
    return plan;
}

Layout import_plan(const Game& game, const Path& file, const PlanOptions& options, PlanUse use) {
    PlanImport import = open_plan(game, file, options);
    return import_plan(import, options, use);
}

std::shared_ptr<const Layout> find_own_layout(const Game& game, const Given& layout,
                                              const PlanOptions& options) {
    std::error_code ignored;
    if (std::filesystem::exists(layout.folder / layout.text, ignored)) {
        return nullptr;
    }
    std::vector<std::string> names;
    for (int night = 1; night <= game.night_count(); ++night) {
        if (names.emplace_back(game.layout(night)->name) != layout.text) {
            continue;
        }
        if (const Given* given = options.first_for_a_plan_file()) {
            throw InputError(fmt::format(
                "{}: '{}' is one of the game's plans, and has no names to map; to change it, write "
                "it to a file with `layout convert`",
                given->place, layout.text));
        }
        return game.layout(night);
    }
    if (const Path path = layout.text; path.has_extension() || path.has_parent_path()) {
        return nullptr;
    }
    throw InputError(fmt::format("{}: '{}' is not a file, or one of the game's plans{}",
                                 layout.place, layout.text, suggestion(layout.text, names)));
}

std::shared_ptr<const Layout> find_layout(const Game& game, const Given& layout,
                                          const PlanOptions& options, PlanUse use) {
    if (std::shared_ptr<const Layout> own = find_own_layout(game, layout, options)) {
        return own;
    }
    return std::make_shared<Layout>(import_plan(game, layout.folder / layout.text, options, use));
}

std::string import_remarks(const Layout& plan) {
    std::string text;
    for (const std::string& note : plan.imported.notes) {
        text += fmt::format("{}: {}.\n", shown_name(plan.name), note);
    }
    if (!plan.imported.left_out.empty()) {
        text += fmt::format("{}: left out of the plan: {}.\n", shown_name(plan.name),
                            abridged_remarks(plan.imported.left_out));
    }
    return text;
}

}  // namespace aislelab
