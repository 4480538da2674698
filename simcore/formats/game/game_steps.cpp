#include "simcore/formats/game/game_steps.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/toml_edit.h"

namespace aislelab {
namespace {

bool is_polygon(const Node& value) {
    return value.key == "vision.polygon" ||
           (is_archetype_key(value.key) && value.key.ends_with(".vision.polygon"));
}

/// Null if it has none. `levels` is another name for `nights`.
const Node* member_of_step(const Node& table, std::string_view name) {
    const Node* levels = name == "nights" ? table.find("levels") : nullptr;
    if (levels != nullptr && table.find(name) != nullptr) {
        levels->refuse("give either levels or nights");
    }
    return levels != nullptr ? levels : table.find(name);
}

Step step_of_table(const Node& table) {
    table.allow_only({"name", "do", "at", "after", "nights", "levels", "seconds", "noise", "sets"});
    const Node& action = table.require("do");
    const auto* found = std::ranges::find(step_action_names, lower_case(action.text()));
    if (found == step_action_names.end()) {
        action.refuse(fmt::format("'{}' is not one of {}", action.text(),
                                  fmt::join(step_action_names, ", ")));
    }
    const Node& at = table.require("at");
    Step step{.name = table.require("name").text(),
              .action = static_cast<StepAction>(found - step_action_names.begin()),
              .at = at.text(),
              .origin = fmt::format("{}:{}", *at.file, at.line)};
    if (const Node* after = table.find("after")) {
        std::ranges::transform(after->entries(), std::back_inserter(step.after), &Node::text);
    }
    if (const Node* nights = member_of_step(table, "nights")) {
        step.nights.emplace();
        for (const Node* night : nights->entries()) {
            step.nights->push_back(static_cast<int>(night->whole(1, limits::nights)));
        }
    }
    return step;
}

void read_steps(const Node& list, Source source, Game& game) {
    game.clear_steps();
    for (const Node* table : list.entries()) {
        Step step = step_of_table(*table);
        const std::string prefix = step_prefix(step.name);
        located(table->require("name").place(), [&] { game.define_step(std::move(step)); });
        for (const Parameter& field : step_table()) {
            if (const Node* value = table->find(field.key)) {
                const Assignment number = read_assignment(game, prefix + value->name, *value);
                located(value->place(), [&] { game.assign(number, source); });
            }
        }
        if (const Node* sets = table->find("sets")) {
            for (const Node* effect : sets->entries()) {
                const std::string& text = effect->text();
                located(effect->place(), [&] { game.add_step_effect(text, source); });
            }
        }
    }
    game.check_step_order();
}

void read_pickup(const Node& table, Source source, Game& game) {
    table.allow_only({"while_carried"});
    const Node* effects = table.find("while_carried");
    if (effects == nullptr || effects->type == Node::Type::table) {
        return;
    }
    located(table.place(), [&] { game.define_pickup(table.name); });
    for (const Node* effect : effects->entries()) {
        const std::string& text = effect->text();
        located(effect->place(), [&] { game.add_pickup_effect(text, source); });
    }
}

std::vector<Vec2> read_polygon(const Node& list) {
    if (list.type != Node::Type::list || list.children.size() < 3 ||
        list.children.size() > limits::polygon_points) {
        list.refuse(
            fmt::format("give 3 to {} points, each [ahead, right]", limits::polygon_points));
    }
    std::vector<Vec2> points;
    for (const Node& point : list.children) {
        if (point.type != Node::Type::list || point.children.size() != 2) {
            point.refuse("expected [ahead, right]");
        }
        points.push_back({point.children[0].number(), point.children[1].number()});
        if (length(points.back()) > 1.001) {
            point.refuse(
                "a point is in shares of hunter.sight_range, and cannot be further away than 1");
        }
    }
    return points;
}

std::string effects_list(const Game& game, const std::vector<Effect>& effects,
                         const std::string& prefix) {
    std::vector<std::string> texts;
    texts.reserve(effects.size());
    for (const Effect& effect : effects) {
        texts.push_back(toml_quoted(fmt::format("{}{}{}", effect.key, symbol_of(effect.op),
                                                game.setting(prefix + effect.key).text())));
    }
    return "[" + join(texts, ", ") + "]";
}

/// The members of a step's table that can be tuned, each with its value as TOML.
std::vector<std::pair<std::string, std::string>> tunable_members(const Game& game,
                                                                 const Step& step) {
    const std::string prefix = step_prefix(step.name);
    std::vector<std::pair<std::string, std::string>> members;
    if (step.nights) {
        members.emplace_back("nights", fmt::format("[{}]", fmt::join(*step.nights, ", ")));
    }
    for (const Parameter& field : step_table()) {
        members.emplace_back(field.key, game.setting(prefix + std::string(field.key)).file_text());
    }
    if (!step.sets.empty()) {
        members.emplace_back("sets", effects_list(game, step.sets, prefix + "sets."));
    }
    return members;
}

std::string steps_text(const Game& game) {
    std::string text;
    for (const Step& step : game.steps()) {
        text += fmt::format(
            "\n[[objective.steps]]\nname = {}\ndo = \"{}\"\nat = {}\n", toml_quoted(step.name),
            step_action_names[static_cast<std::size_t>(step.action)], toml_quoted(step.at));
        std::vector<std::string> after;
        std::ranges::transform(step.after, std::back_inserter(after), toml_quoted);
        text += after.empty() ? "" : fmt::format("after = [{}]\n", join(after, ", "));
        for (const auto& [name, value] : tunable_members(game, step)) {
            text += fmt::format("{} = {}\n", name, value);
        }
    }
    return text;
}

std::string carried_list(const Game& game, const PickupRule& pickup) {
    return effects_list(game, pickup.while_carried, pickup_prefix(pickup.name) + "while_carried.");
}

/// Null unless the file lists its own steps.
const Node* list_of_steps(const Node& root) {
    const Node* objective = root.find("objective");
    const Node* list = objective != nullptr ? objective->find("steps") : nullptr;
    return list != nullptr && is_read_with_steps(*list) ? list : nullptr;
}

std::string with_step_member(const std::string& text, std::size_t step, const std::string& name,
                             const std::string& value) {
    const Node root = parse_document(text, "the game");
    const Node& table = list_of_steps(root)->children.at(step);
    if (const Node* old = member_of_step(table, name)) {
        return replace_value(text, *old, value);
    }
    const Node& at = table.require("at");
    const bool is_inline = table.line == table.children.front().line;
    return replace_value(
        text, at,
        fmt::format("{}{}{} = {}", toml_quoted(at.text()), is_inline ? ", " : "\n", name, value));
}

}  // namespace

bool is_read_with_steps(const Node& value) {
    const bool is_list = value.type != Node::Type::table;
    return is_polygon(value) || (is_list && value.key == "objective.steps") ||
           (is_list && value.key.starts_with("pickups.") && value.name == "while_carried");
}

void read_objective(const Node& root, Source source, Game& game) {
    for (const Node* value : root.leaves()) {
        if (is_polygon(*value)) {
            game.polygons[is_archetype_key(value->key) ? split(value->key, '.')[1] : ""] =
                read_polygon(*value);
        } else if (value->key == "objective.steps" && is_read_with_steps(*value)) {
            read_steps(*value, source, game);
        }
    }
    if (const Node* pickups = root.find("pickups")) {
        for (const Node& table : pickups->members()) {
            read_pickup(table, source, game);
        }
    }
}

std::string objective_text(const Game& game) {
    std::string text = steps_text(game);
    for (const PickupRule& pickup : game.pickups()) {
        text += fmt::format("\n[pickups.{}]\nwhile_carried = {}\n", toml_quoted(pickup.name),
                            carried_list(game, pickup));
    }
    return text;
}

std::string with_objective(std::string text, const Game& written, const Game& wanted) {
    const Node root = parse_document(text, "the game");
    if (list_of_steps(root) == nullptr) {
        text += written.steps() != wanted.steps() ? steps_text(wanted) : "";
    } else {
        for (std::size_t step = 0; step < std::min(written.steps().size(), wanted.steps().size());
             ++step) {
            const auto before = tunable_members(written, written.steps()[step]);
            for (const auto& member : tunable_members(wanted, wanted.steps()[step])) {
                if (std::ranges::count(before, member) == 0) {
                    text = with_step_member(text, step, member.first, member.second);
                }
            }
        }
    }
    for (const PickupRule& pickup : wanted.pickups()) {
        const Node now = parse_document(text, "the game");
        for (const Node* list : now.leaves()) {
            if (list->key == pickup_prefix(pickup.name) + "while_carried" &&
                is_read_with_steps(*list) &&
                carried_list(written, pickup) != carried_list(wanted, pickup)) {
                text = replace_value(text, *list, carried_list(wanted, pickup));
            }
        }
    }
    return text;
}

std::string polygon_text(const Game& game, const std::string& archetype) {
    const auto found = game.polygons.find(archetype);
    if (found == game.polygons.end()) {
        return "";
    }
    std::vector<std::string> points;
    for (const Vec2 point : found->second) {
        points.push_back(fmt::format("[{}, {}]", exact_text(point.x), exact_text(point.y)));
    }
    return fmt::format("vision.polygon = [{}]\n", join(points, ", "));
}

}  // namespace aislelab
