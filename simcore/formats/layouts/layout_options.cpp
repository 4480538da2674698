#include "simcore/formats/layouts/layout_options.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/plan_source.h"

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

}  // namespace

LetterMap parse_letter_map(const std::vector<Given>& entries, std::span<const Fixture> fixtures) {
    LetterMap map;
    for (const Given& entry : entries) {
        const std::pair<std::string, std::string> pair = split_map_entry(entry);
        located(entry.place, [&] { return Legend(fixtures, {pair}); });
        map[pair.first] = pair.second;
    }
    return map;
}

void check_map_is_used(const std::vector<Given>& entries, const Legend& legend,
                       const std::string& file) {
    for (const Given& entry : entries) {
        if (const std::string name = split_map_entry(entry).first; !legend.has_used(name)) {
            std::vector<std::string> known;
            for (const Unmapped& unmapped : legend.unmapped()) {
                known.push_back(unmapped.name.substr(0, 256));
            }
            throw InputError(fmt::format("{}: nothing in {} goes by the name '{}'{}", entry.place,
                                         file, name, suggestion(name, known)));
        }
    }
}

Layout read_mapped_layout(const Path& file, std::span<const Fixture> fixtures,
                          const std::vector<Given>& map) {
    Legend legend(fixtures, parse_letter_map(map, fixtures));
    Layout plan = PlanSource(file, fixtures).draft(legend);
    check_map_is_used(map, legend, file.string());
    legend.require_all_mapped(file.string());
    return plan;
}

std::shared_ptr<const Layout> find_own_layout(const Game& game, const Given& layout) {
    std::error_code ignored;
    if (std::filesystem::exists(layout.folder / layout.text, ignored)) {
        return nullptr;
    }
    std::vector<std::string> names;
    for (int night = 1; night <= game.night_count(); ++night) {
        if (names.emplace_back(game.layout(night)->name) == layout.text) {
            return game.layout(night);
        }
    }
    if (const Path path = layout.text; path.has_extension() || path.has_parent_path()) {
        return nullptr;
    }
    throw InputError(fmt::format("{}: '{}' is not a file, or one of the game's plans{}",
                                 layout.place, layout.text, suggestion(layout.text, names)));
}

std::shared_ptr<const Layout> find_layout(const Game& game, const Given& layout,
                                          const std::vector<Given>& map) {
    if (std::shared_ptr<const Layout> own = find_own_layout(game, layout)) {
        if (!map.empty()) {
            throw InputError(
                fmt::format("{}: '{}' is one of the game's plans, and has no names to map",
                            map.front().place, layout.text));
        }
        return own;
    }
    return std::make_shared<Layout>(
        read_mapped_layout(layout.folder / layout.text, game.fixtures(1), map));
}

}  // namespace aislelab
