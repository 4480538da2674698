#include "simcore/formats/game/game_plans.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/toml_edit.h"
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/formats/layouts/plan_import.h"

namespace aislelab {
namespace {

/// Null if the file inherits its plans.
const Node* plans_in(const Node& root) {
    const Node* one = root.find("layout");
    return one != nullptr ? one : root.find("layouts");
}

void add_plan_files(const Path& game_file, const Game& game, PlanFile::NamedBy named_by,
                    std::vector<PlanFile>& files) {
    const Node root = read_document(game_file);
    const Node* plans = plans_in(root);
    bool inherits = plans == nullptr;
    int night = 0;
    for (const Node* entry : inherits ? std::vector<const Node*>() : plans->entries()) {
        const bool is_table = entry->type == Node::Type::table;
        night = std::min(night + 1, game.night_count());
        inherits = inherits || (is_table && entry->find("base") != nullptr);
        if (const Node* path = is_table ? entry->find("file") : entry) {
            files.push_back({(game_file.parent_path() / path->text()).lexically_normal(), "",
                             game.layout(night), named_by});
            for (const Node& member : entry->children) {
                if (member.name != "file" && member.name != "name") {
                    files.back().options +=
                        fmt::format(", {} = {}", member.name, toml_text(member));
                }
            }
        }
    }
    if (const Node* base = root.find("base"); base != nullptr && inherits) {
        const Path file =
            std::filesystem::absolute(locate_game(base->text(), game_file.parent_path()));
        if (!is_shipped(file)) {
            add_plan_files(file, load_game(file.string()), PlanFile::NamedBy::base, files);
        }
    }
}

/// A Tiled map or a spreadsheet holds more than is read from it, and a shipped plan is everyone's.
bool is_plain_plan(const PlanFile& file) {
    return extension_of(file.path) == "txt" && file.options.empty() &&
           file.layout->imported.square == Vec2{1, 1} && !is_shipped(file.path.parent_path());
}

bool some_night_plays(const Game& game, const Layout& layout) {
    for (int night = 1; night <= game.night_count(); ++night) {
        if (same_drawing(*game.layout(night), layout)) {
            return true;
        }
    }
    return false;
}

/// A night's entry in `layouts`.
std::string plan_entry(const Layout& layout, const Path& folder, const std::optional<Game>& base,
                       const std::vector<PlanFile>& files) {
    const std::string name = "name = " + toml_quoted(layout.name);
    for (const PlanFile& file : files) {
        if (file.named_by != PlanFile::NamedBy::base && !is_shipped(file.path.parent_path()) &&
            same_drawing(layout, *file.layout)) {
            const std::string path =
                toml_quoted(std::filesystem::proximate(file.path, folder).generic_string());
            const std::string rest =
                file.options + (layout.name == file.path.stem().string() ? "" : ", " + name);
            return rest.empty() ? path : fmt::format("{{ file = {}{} }}", path, rest);
        }
    }
    for (int night = 1; base && night <= base->night_count(); ++night) {
        if (same_drawing(layout, *base->layout(night))) {
            return fmt::format("{{ base = {}{} }}", night,
                               layout.name == base->layout(night)->name ? "" : ", " + name);
        }
    }
    return fmt::format("{{ {}, plan = \"\"\"\n{}\"\"\" }}", name,
                       replace_all(replace_all(layout_text(layout), "\\", "\\\\"), "\"", "\\\""));
}

bool has_plans_of(const std::string& text, const Path& folder, const Game& wanted) {
    try {
        return same_plans(parse_game(text, "the game", folder), wanted);
    } catch (const std::runtime_error&) {  // Its lists may already suit another number of nights.
        return false;
    }
}

}  // namespace

Path PlanFile::on_disk() const {
    return file_of_plan(path);
}

std::vector<PlanFile> plan_files(const std::string& source, const Game& game) {
    std::vector<PlanFile> files;
    if (const Path file = std::filesystem::absolute(locate_game(source, {})); !is_shipped(file)) {
        add_plan_files(file, game, PlanFile::NamedBy::game, files);
    }
    return files;
}

Layout read_plan_file(const std::string& source, const PlanFile& file) {
    const std::string text =
        fmt::format("base = {}\nlayout = {{ file = {}{} }}\n", toml_quoted(source),
                    toml_quoted(file.path.string()), file.options);
    return *parse_game(text, "the import").layout(1);
}

bool same_drawing(Layout a, const Layout& b) {
    a.name = b.name;
    return a == b;
}

void write_edited_plans(const Game& wanted, std::vector<PlanFile>& files, bool in_place) {
    const auto is_spoken_for = [&](const PlanFile& file) {
        return std::ranges::any_of(files, [&](const PlanFile& other) {
            return other.path == file.path &&
                   (other.named_by == PlanFile::NamedBy::base ||
                    (other.named_by == PlanFile::NamedBy::game && !in_place) ||
                    some_night_plays(wanted, *other.layout));
        });
    };
    for (int night = 1; night <= wanted.night_count(); ++night) {
        const std::shared_ptr<const Layout>& layout = wanted.layout(night);
        const auto own = std::ranges::find_if(files, [&](const PlanFile& file) {
            return file.layout->name == layout->name && is_plain_plan(file) && !is_spoken_for(file);
        });
        if (own != files.end()) {
            write_file(own->path, layout_text(*layout));
            for (PlanFile& file : files) {
                file.layout = file.path == own->path ? layout : file.layout;
            }
        }
    }
}

std::string with_plans(std::string text, const Path& folder, const Game& wanted,
                       const std::vector<PlanFile>& files) {
    if (parse_document(text, "the game").find("nights") != nullptr) {
        text = set_value(text, {"nights"}, std::to_string(wanted.night_count()));
    }
    if (has_plans_of(text, folder, wanted)) {
        return text;
    }
    const Node root = parse_document(text, "the game");
    std::optional<Game> base;
    if (const Node* name = root.find("base")) {
        base = load_game(name->text(), folder);
    }
    std::vector<std::string> entries;
    for (int night = 1; night <= wanted.night_count(); ++night) {
        entries.push_back(plan_entry(*wanted.layout(night), folder, base, files));
    }
    const std::string list = "[\n  " + join(entries, ",\n  ") + ",\n]";
    const Node* old = plans_in(root);
    if (old == nullptr) {
        return insert_value(text, {"layouts"}, list);
    }
    const bool is_a_list_value = old->name == "layouts" && old->type == Node::Type::list &&
                                 !split(text, '\n')[old->line - 1].starts_with('[');
    if (!is_a_list_value) {
        return insert_value(remove_value(text, *old), {"layouts"}, list);
    }
    if (old->children.size() != entries.size()) {
        return replace_value(text, *old, list);
    }
    // Only the entries that change, so that comments between them stay.
    const Node now = parse_document("layouts = " + list, "the game").require("layouts");
    for (std::size_t i = entries.size(); i-- > 0;) {
        if (toml_text(old->children[i]) != toml_text(now.children[i])) {
            text = replace_value(text, old->children[i], entries[i]);
        }
    }
    return text;
}

}  // namespace aislelab
