#include "simcore/formats/game/sweep_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"

namespace aislelab {
namespace {

/// A value, or a list of values, as the command line would give it.
std::string option_text(const Node& node) {
    std::vector<std::string> parts;
    for (const Node* entry : node.entries()) {
        if (entry->type == Node::Type::table || entry->type == Node::Type::list) {
            entry->refuse("expected a value or a list of values");
        }
        parts.push_back(entry->spelling);
    }
    return join(parts, ",");
}

SweepOptions read_options(const Node& root, const Path& folder) {
    std::vector<std::string> known{"set", "vary", "map", "place"};
    SweepOptions options;
    for (const SingleOption& option : single_options) {
        known.emplace_back(option.name);
        if (const Node* node = root.find(option.name)) {
            options.*option.member = Given{option_text(*node), node->place(), folder};
        }
    }
    root.allow_only(known);
    if (const Node* map = root.find("map")) {
        options.map = read_assignments(*map);
    }
    if (const Node* place = root.find("place")) {
        options.place = read_assignments(*place);
    }
    if (const Node* set = root.find("set")) {
        options.set = read_assignments(*set);
    }
    if (const Node* vary = root.find("vary")) {
        options.vary = read_assignments(*vary);
    }
    return options;
}

}  // namespace

std::vector<Given> read_assignments(const Node& node) {
    std::vector<Given> assignments;
    if (node.type != Node::Type::table) {
        for (const Node* entry : node.entries()) {
            assignments.push_back(
                {entry->text(), fmt::format("{} {}", entry->place(), entry->text())});
        }
        return assignments;
    }
    for (const Node* value : values_in(node, node.key + ".")) {
        const std::string key = value->key.substr(node.key.size() + 1);
        assignments.push_back({key + "=" + option_text(*value),
                               fmt::format("{}:{}: {}", *value->file, value->line, key)});
    }
    return assignments;
}

SweepOptions read_sweep_file(const Path& path) {
    const Node root = read_document(path);
    if (root.children.empty()) {
        root.refuse("the file is empty; a sweep file gives at least one option, such as runs");
    }
    SweepOptions options = read_options(root, path.parent_path());
    if (!options.name) {
        options.name = Given{path.stem().string(), path.string()};
    }
    return options;
}

std::string sweep_text(const SweepSpec& spec) {
    std::string axes;
    for (const Axis& axis : spec.axes) {
        axes += fmt::format("  {},\n", toml_quoted(axis.text(spec.game)));
    }
    std::string rare = spec.listed ? "design = \"list\"\n" : "";
    if (!spec.crowds.empty()) {
        rare += fmt::format("crowds = \"{}\"\n", fmt::join(spec.crowds, ","));
    }
    if (spec.precision > 0) {
        rare += fmt::format("precision = {}\n", exact_text(spec.precision));
    }
    return rare + fmt::format(
                      "name = {}\nnights = \"{}\"\npersonas = {}\nruns = {}\nretries = {}\nseed = "
                      "{}\nevents = "
                      "\"{}\"\nvary = [\n{}]\n",
                      toml_quoted(spec.name), nights_text(spec.nights),
                      toml_quoted(join(spec.personas, ",")), spec.runs, spec.retries, spec.seed,
                      event_detail_names[static_cast<std::size_t>(spec.events)], axes);
}

SweepSpec parse_stored_sweep(std::string_view game, std::string_view sweep,
                             const std::string& origin) {
    return resolve_sweep(read_options(parse_document(sweep, origin), {}), parse_game(game, origin));
}

}  // namespace aislelab
