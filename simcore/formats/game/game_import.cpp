#include "simcore/formats/game/game_import.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/formats/layouts/drawing/properties.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/formats/layouts/plan_changes.h"

namespace aislelab {
namespace {

double import_number(const Node& node, double high) {
    if (node.number() < 0 || node.number() > high) {
        node.refuse(fmt::format("give a number from 0 to {}", high));
    }
    return node.number();
}

std::string toml_list(const std::vector<std::string>& texts) {
    std::vector<std::string> quoted;
    std::ranges::transform(texts, std::back_inserter(quoted), toml_quoted);
    return "[" + join(quoted, ", ") + "]";
}

void read_property_rules(const Node& table, ImportRules& rules) {
    for (const Node& property : table.members()) {
        std::vector<std::string>& targets = rules.properties[lower_case(property.name)];
        targets.clear();
        for (const Node* entry : property.entries()) {
            targets.push_back(entry->text());
            located(entry->place(), [&] { return parse_property_rule(targets.back()); });
        }
    }
}

}  // namespace

void read_import_rules(const Node& table, Game& game) {
    table.allow_only({"map", "place", "subdivide", "clearance", "tile_size", "properties"});
    ImportRules& rules = game.import_rules;
    if (const Node* map = table.find("map")) {
        rules.map = parse_letter_map(read_assignments(*map), game.fixtures(1), rules.map);
    }
    if (const Node* places = table.find("place")) {
        rules.place.clear();
        for (const Given& place : read_assignments(*places)) {
            located(place.place, [&] { return parse_placement(place.text); });
            rules.place.push_back(place.text);
        }
    }
    if (const Node* subdivide = table.find("subdivide")) {
        rules.subdivide = static_cast<int>(subdivide->whole(1, limits::subdivision));
    }
    if (const Node* clearance = table.find("clearance")) {
        rules.clearance = import_number(*clearance, 2);
    }
    if (const Node* size = table.find("tile_size")) {
        rules.tile_size = import_number(*size, 4096);
    }
    if (const Node* properties = table.find("properties")) {
        read_property_rules(*properties, rules);
    }
}

std::string import_rules_text(const ImportRules& rules) {
    if (rules == ImportRules()) {
        return {};
    }
    std::vector<std::string> map;
    map.reserve(rules.map.size());
    for (const auto& [name, target] : rules.map) {
        map.push_back(fmt::format("{}={}", name, target));
    }
    std::string text = fmt::format(
        "\n[import]\nmap = {}\nplace = {}\nsubdivide = {}\nclearance = {}\ntile_size = {}\n\n"
        "[import.properties]\n",
        toml_list(map), toml_list(rules.place), rules.subdivide, exact_text(rules.clearance),
        exact_text(rules.tile_size));
    for (const auto& [name, targets] : rules.properties) {
        text += fmt::format("{} = {}\n", toml_quoted(name), toml_list(targets));
    }
    return text;
}

Layout import_layout_entry(const Node& entry, const Game& game, const Path& folder) {
    if (entry.type != Node::Type::table) {
        return import_plan(game, folder / entry.text(), {}, PlanUse::play);
    }
    entry.allow_only({"file", "map", "place", "subdivide", "name"});
    PlanOptions options;
    if (const Node* map = entry.find("map")) {
        options.map = read_assignments(*map);
    }
    if (const Node* place = entry.find("place")) {
        options.place = read_assignments(*place);
    }
    if (const Node* subdivide = entry.find("subdivide")) {
        options.subdivide = Given{subdivide->spelling, subdivide->place()};
    }
    return import_plan(game, folder / entry.require("file").text(), options, PlanUse::play);
}

}  // namespace aislelab
