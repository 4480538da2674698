#include "simcore/formats/game/game_edit.h"

#include <fstream>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/toml_edit.h"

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

/// The texts in a game file that name other files.
std::vector<const Node*> paths_in(const Node& root, const Path& folder) {
    std::vector<const Node*> paths;
    for (const Node& member : root.members()) {
        if (member.name == "base" && std::filesystem::is_regular_file(folder / member.text())) {
            paths.push_back(&member);
        } else if (member.name == "layout" || member.name == "layouts") {
            for (const Node* entry : member.entries()) {
                paths.push_back(entry->type == Node::Type::table ? entry->find("file") : entry);
            }
        }
    }
    std::erase(paths, nullptr);
    return paths;
}

/// The text for a copy in another folder, naming the same files.
std::string moved(std::string text, const Path& from, const Path& to) {
    if (std::filesystem::equivalent(from, to)) {
        return text;
    }
    const Node root = parse_document(text, "the game");
    std::vector<const Node*> paths = paths_in(root, from);
    // From the end, so that the places of those still to do stay true.
    std::ranges::sort(paths, std::greater(),
                      [](const Node* path) { return std::pair(path->line, path->column); });
    for (const Node* path : paths) {
        if (Path(path->text()).is_relative()) {
            const Path way = std::filesystem::proximate(from / path->text(), to);
            text = replace_value(text, *path, toml_quoted(way.generic_string()));
        }
    }
    return text;
}

/// The text has been read as a game, so its chain of bases ends.
bool inherits_from(const std::string& text, const Path& folder, const Path& ancestor) {
    const Node root = parse_document(text, "the game");
    const Node* base = root.find("base");
    if (base == nullptr) {
        return false;
    }
    const Path file = locate_game(base->text(), folder);
    return std::filesystem::equivalent(file, ancestor) ||
           inherits_from(read_text_file(file), file.parent_path(), ancestor);
}

bool has_windows_line_ends(const Path& file) {
    std::string line;
    std::getline(std::ifstream(file, std::ios::binary), line);
    return line.ends_with('\r');
}

}  // namespace

bool same_values(const Setting& a, const Setting& b) {
    return std::ranges::equal(a.nights, b.nights, {}, &NightValue::value, &NightValue::value);
}

std::vector<std::string> changed_keys(const Game& before, const Game& after) {
    std::vector<std::string> keys;
    for (const Setting& setting : after.settings()) {
        if (!same_values(setting, before.setting(setting.key))) {
            keys.push_back(setting.key);
        }
    }
    return keys;
}

std::string with_values(std::string text, const Path& folder, const Game& wanted,
                        const std::vector<std::string>& keys) {
    // A value in a file reaches further than it does in a game: to the personas that are based on
    // its own, for one. So each round puts right, in the table's order, what the last left wrong.
    std::vector<Setting> settings = wanted.settings();
    std::erase_if(settings, [&](const Setting& setting) {
        return std::ranges::none_of(keys, [&](const std::string& key) {
            return wanted.setting(key).parameter == setting.parameter;
        });
    });
    for (int round = 0; round <= limits::nesting; ++round) {
        const Game written = parse_game(text, "the game", folder);
        std::vector<Setting> wrong = settings;
        std::erase_if(wrong, [&](const Setting& setting) {
            return same_values(setting, written.setting(setting.key));
        });
        if (wrong.empty()) {
            return text;
        }
        for (const Setting& setting : wrong) {
            const bool awaits_general =
                setting.key != setting.parameter->key &&
                std::ranges::count(wrong, setting.parameter->key, &Setting::key) > 0;
            text = awaits_general ? text : with_value(text, written, setting);
        }
    }
    throw InputError("the changes could not be put into the file's text, so nothing was saved");
}

void save_game(const std::string& source, const Path& destination, const Game& wanted,
               const std::vector<std::string>& keys) {
    const Path file = locate_game(source, {});
    const Path folder = std::filesystem::absolute(destination).parent_path();
    if (is_shipped(destination)) {
        throw InputError("the shipped games stay as they are; save yours in another folder");
    }
    if (!std::filesystem::is_directory(folder)) {
        throw IoError(
            fmt::format("cannot write {}: there is no such folder", destination.string()));
    }
    std::string text;
    if (is_shipped(file)) {
        const std::string base = std::filesystem::absolute(file).parent_path().filename().string() +
                                 (file.filename() == "game.toml" ? "" : "/" + file.stem().string());
        text = fmt::format(
            "base = {}\nname = {}\n", toml_quoted(base),
            toml_quoted(fmt::format("{} ({})", wanted.name, destination.stem().string())));
    } else {
        text = moved(read_text_file(file), std::filesystem::absolute(file).parent_path(), folder);
    }
    text = located(file.string(), [&] { return with_values(text, folder, wanted, keys); });
    if (std::filesystem::exists(destination) && inherits_from(text, folder, destination)) {
        throw InputError(fmt::format("this game inherits from {}, so it cannot take its place",
                                     destination.string()));
    }
    write_file(destination, has_windows_line_ends(file) ? replace_all(text, "\n", "\r\n") : text);
}

}  // namespace aislelab
