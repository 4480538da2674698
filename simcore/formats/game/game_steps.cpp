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
    std::vector<std::string> texts = effect_texts(game, effects, prefix);
    std::ranges::transform(texts, texts.begin(), toml_quoted);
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

std::string steps_text(const Game& game, std::size_t first = 0) {
    std::string text;
    for (const Step& step : std::span(game.steps()).subspan(first)) {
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

/// Whether changing its tunable members makes the one into the other.
bool can_be_tuned_to(const Step& a, const Step& b) {
    return a.name == b.name && a.action == b.action && a.at == b.at && a.after == b.after &&
           (!a.nights || b.nights) && (a.sets.empty() || !b.sets.empty());
}

/// Steps are changed where they stand, up to the first that cannot be; the rest are written anew.
std::string with_steps(std::string text, const Game& written, const Game& wanted) {
    const Node root = parse_document(text, "the game");
    const Node* list = list_of_steps(root);
    if (list == nullptr && written.steps() == wanted.steps()) {
        return text;
    }
    std::size_t kept = 0;
    if (list != nullptr) {
        kept = std::ranges::mismatch(written.steps(), wanted.steps(), can_be_tuned_to).in1 -
               written.steps().begin();
        const bool has_headers = trim(split(text, '\n')[list->line - 1]).starts_with("[[");
        if (!has_headers && kept < std::max(written.steps().size(), wanted.steps().size())) {
            text = remove_value(text, *list);
            kept = 0;
        }
        for (std::size_t step = list->children.size(); has_headers && step-- > kept;) {
            text = remove_value(text, list->children[step]);
        }
    }
    text += steps_text(wanted, kept);
    for (std::size_t step = 0; step < kept; ++step) {
        const auto before = tunable_members(written, written.steps()[step]);
        for (const auto& member : tunable_members(wanted, wanted.steps()[step])) {
            if (std::ranges::count(before, member) == 0) {
                text = with_step_member(text, step, member.first, member.second);
            }
        }
    }
    return wanted.steps().empty() && !written.steps().empty()
               ? set_value(text, {"objective", "steps"}, "[]")
               : text;
}

/// One with no effects if the game has none.
PickupRule rule_of_pickup(const Game& game, const std::string& name) {
    const auto found = std::ranges::find(game.pickups(), name, &PickupRule::name);
    return found != game.pickups().end() ? *found : PickupRule{name};
}

std::string with_pickup(const std::string& text, const Game& written, const Game& wanted,
                        const std::string& name) {
    const PickupRule before = rule_of_pickup(written, name);
    const PickupRule after = rule_of_pickup(wanted, name);
    const Node root = parse_document(text, "the game");
    const bool is_listed_here = std::ranges::any_of(root.leaves(), [&](const Node* list) {
        return list->key == pickup_prefix(name) + "while_carried" && is_read_with_steps(*list);
    });
    // The number of an inherited effect is set by its own key.
    const bool differs = is_listed_here
                             ? carried_list(written, before) != carried_list(wanted, after)
                             : before != after;
    return differs
               ? set_value(text, {"pickups", name, "while_carried"}, carried_list(wanted, after))
               : text;
}

}  // namespace

std::vector<std::string> effect_texts(const Game& game, const std::vector<Effect>& effects,
                                      const std::string& prefix) {
    std::vector<std::string> texts;
    texts.reserve(effects.size());
    for (const Effect& effect : effects) {
        texts.push_back(fmt::format("{}{}{}", effect.key, symbol_of(effect.op),
                                    game.setting(prefix + effect.key).text()));
    }
    return texts;
}

bool same_objective(const Game& a, const Game& b) {
    const auto is_in_both = [&](const PickupRule& rule) {
        return rule_of_pickup(a, rule.name) == rule_of_pickup(b, rule.name);
    };
    return a.steps() == b.steps() && std::ranges::all_of(a.pickups(), is_in_both) &&
           std::ranges::all_of(b.pickups(), is_in_both);
}

bool is_read_with_steps(const Node& value) {
    const bool is_list = value.type != Node::Type::table;
    return is_polygon(value) || (is_list && value.key == "objective.steps") ||
           (is_list && value.key.starts_with("pickups.") && value.name == "while_carried");
}

void keep_labels_of(const Setting& old, Game& game) {
    const auto now = std::ranges::find(game.settings(), old.key, &Setting::key);
    if (now == game.settings().end() || now->parameter != old.parameter) {
        return;
    }
    std::vector<Source> sources;
    for (int night = 1; night <= game.night_count(); ++night) {
        sources.push_back(
            (now->on(night).value == old.on(night).value ? old : *now).on(night).source);
    }
    game.label(old.key, sources);
}

void read_objective(const Node& root, Source source, Game& game) {
    std::vector<Setting> inherited;
    std::ranges::copy_if(game.settings(), std::back_inserter(inherited),
                         [](const Setting& setting) { return is_objective_key(setting.key); });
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
    // A list that is written out again, as to move one step, only repeats most of its numbers.
    for (const Setting& old : inherited) {
        keep_labels_of(old, game);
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

std::string without_inherited_numbers(std::string text) {
    while (true) {
        const Node root = parse_document(text, "the game");
        const std::vector<const Node*> values = root.leaves();
        const auto number = std::ranges::find_if(values, [](const Node* value) {
            return is_objective_key(value->key + '.') && !is_read_with_steps(*value);
        });
        if (number == values.end()) {
            return text;
        }
        text = remove_value(text, **number);
    }
}

std::string with_objective(std::string text, const Game& written, const Game& wanted) {
    if (!same_objective(written, wanted)) {
        text = without_inherited_numbers(std::move(text));
    }
    text = with_steps(std::move(text), written, wanted);
    for (const Game* game : {&wanted, &written}) {
        for (const PickupRule& pickup : game->pickups()) {
            text = with_pickup(text, written, wanted, pickup.name);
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
