#include "simcore/formats/game/game_edit.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/game_steps.h"
#include "simcore/formats/game/toml_edit.h"
#include "simcore/tuning/placed_values.h"

namespace aislelab {
namespace {

/// The value in the file that sets this key, in whichever spelling; null if there is none.
const Node* value_for_key(const Node& root, const Game& game, const Setting& setting) {
    const std::string last_part = split(setting.key, '.').back();
    for (const Node* leaf : root.leaves()) {
        const bool may_match = leaf->type != Node::Type::table &&
                               leaf->key.ends_with("." + last_part) &&
                               !leaf->key.starts_with("sources.");
        if (may_match && game.setting(leaf->key).key == setting.key) {
            return leaf;
        }
    }
    return nullptr;
}

std::string with_value(const std::string& text, const Game& game, const Setting& setting) {
    const Node root = parse_document(text, "the game");
    const Node* old = value_for_key(root, game, setting);
    if (old != nullptr && old->last_line > old->line &&
        old->children.size() == setting.nights.size()) {
        // A list over several lines may have comments in it, so each entry is changed by itself.
        std::string edited = text;
        for (std::size_t night = setting.nights.size(); night-- > 0;) {
            edited = replace_value(
                edited, old->children[night],
                Setting{setting.key, setting.parameter, {setting.nights[night]}}.file_text());
        }
        return edited;
    }
    return old != nullptr ? replace_value(text, *old, setting.file_text())
                          : insert_value(text, split(setting.key, '.'), setting.file_text());
}

bool holds_key(const Game& game, const std::string& key) {
    return std::ranges::find(game.settings(), key, &Setting::key) != game.settings().end();
}

/// Whether `game` has other values for this setting of another game.
bool has_other_values(const Game& game, const Setting& setting) {
    if (is_objective_key(setting.key) && !holds_key(game, setting.key)) {
        return false;
    }
    const bool is_general = is_archetype_key(setting.key) && !holds_key(game, setting.key);
    return !same_values(setting, game.setting(is_general ? setting.parameter->key : setting.key));
}

std::string edges_text(const RateTarget& target, double Interval::* edge) {
    std::vector<std::string> edges;
    edges.reserve(target.nights.size());
    for (const Interval& band : target.nights) {
        edges.push_back(exact_text(band.*edge));
    }
    return "[" + join(edges, ", ") + "]";
}

/// What a list with an entry for each night is in `wanted`. Nothing for any other list.
std::optional<std::string> nightly_list(const Node& list, const Game& wanted) {
    const std::vector<std::string> key = split(list.key, '.');
    if (key.front() == "targets") {
        const auto target = std::ranges::find(wanted.targets, key.at(1), &RateTarget::persona);
        if (target == wanted.targets.end()) {
            return std::nullopt;
        }
        return edges_text(*target, list.name == "low" ? &Interval::low : &Interval::high);
    }
    const bool is_source = key.front() == "sources";
    Setting setting;
    try {
        setting = wanted.setting(is_source ? list.key.substr(key.front().size() + 1) : list.key);
    } catch (const InputError&) {
        return std::nullopt;
    }
    std::vector<std::string> sources;
    sources.reserve(setting.nights.size());
    for (const NightValue night : setting.nights) {
        sources.push_back(toml_quoted(name_of(night.source)));
    }
    return is_source ? "[" + join(sources, ", ") + "]" : setting.file_text();
}

std::string with_targets(std::string text, const Game& written, const Game& wanted) {
    for (const RateTarget& target : wanted.targets) {
        if (std::ranges::count(written.targets, target) == 0) {
            text = set_value(text, {"targets", target.persona, "low"},
                             edges_text(target, &Interval::low));
            text = set_value(text, {"targets", target.persona, "high"},
                             edges_text(target, &Interval::high));
        }
    }
    return text;
}

}  // namespace

bool same_values(const Setting& a, const Setting& b) {
    return std::ranges::equal(a.nights, b.nights, {}, &NightValue::value, &NightValue::value);
}

std::vector<std::string> changed_keys(const Game& before, const Game& after) {
    std::vector<std::string> keys;
    for (const Setting& setting : after.settings()) {
        if (has_other_values(before, setting)) {
            keys.push_back(setting.key);
        }
    }
    for (const Setting& setting : before.settings()) {
        if (setting.key != setting.parameter->key && !holds_key(after, setting.key) &&
            has_other_values(after, setting)) {
            keys.push_back(setting.key);
        }
    }
    return keys;
}

bool same_plans(const Game& a, const Game& b) {
    bool same = a.night_count() == b.night_count();
    for (int night = 1; same && night <= a.night_count(); ++night) {
        same = *a.layout(night) == *b.layout(night);
    }
    return same;
}

bool differ_only_in_values(const Game& a, const Game& b) {
    return same_plans(a, b) && same_objective(a, b) && a.archetypes() == b.archetypes() &&
           a.polygons == b.polygons;
}

bool same_tuning(const Game& a, const Game& b) {
    try {
        return same_plans(a, b) && same_objective(a, b) && a.polygons == b.polygons &&
               changed_keys(a, b).empty() && std::ranges::is_permutation(a.targets, b.targets);
    } catch (const InputError&) {  // One has a persona or a fixture that the other lacks.
        return false;
    }
}

Game with_nights(const Game& game, const std::vector<int>& nights) {
    if (nights.empty() || std::ssize(nights) > limits::nights) {
        throw InputError(fmt::format("a game has from 1 to {} levels", limits::nights));
    }
    Game result = game;
    result.set_night_count(static_cast<int>(nights.size()));
    result.reorder_step_nights(nights);
    for (const Setting& setting : game.settings()) {
        Assignment values{setting.key, Operator::set, {}};
        std::vector<Source> sources;
        for (const int night : nights) {
            values.values.push_back(setting.on(night).value);
            sources.push_back(setting.on(night).source);
        }
        result.assign(values, Source::user);
        result.label(setting.key, sources);
    }
    for (int place = 0; place < std::ssize(nights); ++place) {
        result.set_layout(place + 1, game.layout(nights[place]));
        for (std::size_t i = 0; i < game.targets.size(); ++i) {
            result.targets[i].nights[place] = game.targets[i].nights[nights[place] - 1];
        }
    }
    return result;
}

Game with_plans_of(const Game& game, const std::vector<int>& nights) {
    Game result = game;
    result.reorder_step_nights(nights);
    for (int night = 1; night <= game.night_count(); ++night) {
        result.set_layout(night, game.layout(nights[night - 1]));
    }
    return result;
}

std::vector<int> nights_with_hunter(const Game& game, std::string_view kind_or_name) {
    std::vector<int> nights;
    for (int night = 1; night <= game.night_count(); ++night) {
        const Layout& plan = *game.layout(night);
        // A marker with no post on it is of the usual kind.
        auto markers = std::ranges::count(plan.letters, marker::hunter);
        bool is_placed = false;
        for (const Post& post : plan.parts.posts) {
            markers -= plan.letter(post.at) == marker::hunter ? 1 : 0;
            is_placed = is_placed || kind_of(post) == kind_or_name ||
                        (!post.name.empty() && post.name == kind_or_name);
        }
        if (is_placed || (kind_or_name.empty() && markers > 0)) {
            nights.push_back(night);
        }
    }
    return nights;
}

std::string with_list_lengths(std::string text, const Game& wanted) {
    const Node root = parse_document(text, "the game");
    std::vector<const Node*> values = root.leaves();
    // From the end, so that the places of those still to do stay true.
    std::ranges::sort(values, std::greater(),
                      [](const Node* value) { return std::pair(value->line, value->column); });
    for (const Node* value : values) {
        if (value->type == Node::Type::list && value->children.size() > 1 &&
            std::ssize(value->children) != wanted.night_count()) {
            if (const std::optional<std::string> list = nightly_list(*value, wanted)) {
                text = replace_value(text, *value, *list);
            }
        }
    }
    return text;
}

std::string with_values(std::string text, const Path& folder, Game wanted) {
    const Game before = parse_game(text, "the game", folder);
    for (const std::string& archetype : wanted.archetypes()) {
        if (std::ranges::count(before.archetypes(), archetype) == 0) {
            text += fmt::format("\n[hunters.{}]\n", toml_quoted(archetype));
        }
    }
    // A file cannot take away one of its base's, so those that `wanted` lacks get general values.
    for (const std::string& archetype : before.archetypes()) {
        wanted.define_archetype(archetype);
    }
    text = with_objective(text, before, wanted);
    // A value in a file reaches further than it does in a game: to the personas that are based on
    // its own, for one. So each round puts right, in the table's order, what the last left wrong.
    for (int round = 0; round <= limits::nesting; ++round) {
        const Game written = parse_game(text, "the game", folder);
        const std::vector<std::string> wrong = changed_keys(written, wanted);
        if (wrong.empty()) {
            return with_targets(text, written, wanted);
        }
        for (const std::string& key : wrong) {
            const Setting setting = wanted.setting(key);
            const bool awaits_general = key != setting.parameter->key &&
                                        std::ranges::count(wrong, setting.parameter->key) > 0;
            text = awaits_general ? text : with_value(text, written, setting);
        }
    }
    throw InputError("the changes could not be put into the file's text, so nothing was saved");
}

}  // namespace aislelab
