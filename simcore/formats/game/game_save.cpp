#include "simcore/formats/game/game_save.h"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/base_memo.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/game_steps.h"
#include "simcore/formats/game/toml_edit.h"
#include "simcore/formats/output_guard.h"

namespace aislelab {
namespace {

constexpr std::size_t longest_variant_name = 100;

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

/// Changes the text until it reads as `wanted`, and writes it.
void write_game(std::string text, const Path& destination, const Game& wanted,
                const std::vector<PlanFile>& files, bool windows_line_ends) {
    const BaseMemo memo;
    const Path folder = destination.parent_path();
    text = with_values(with_plans(with_list_lengths(text, wanted), folder, wanted, files), folder,
                       wanted);
    if (!same_tuning(parse_game(text, "the game", folder), wanted)) {
        throw InputError("the changes could not be put into the file's text, so it was not saved");
    }
    write_file(destination, windows_line_ends ? replace_all(text, "\n", "\r\n") : text);
}

std::string heading_of(const std::string& base, const std::string& name) {
    return fmt::format("base = {}\nname = {}\n", toml_quoted(base), toml_quoted(name));
}

/// What a game is called once it is saved as another file.
std::string name_for_copy(const std::string& name, const Path& from, const Path& to) {
    const std::string old_stem = from.stem().string();
    std::string stem = decode_text(to.stem().string());
    if (name == old_stem || shipped_name(from) == blank_game) {
        return stem;
    }
    return fmt::format("{} ({})", name_before_copy(name, from), stem);
}

Path variants_folder(const Path& game_file) {
    return Path(game_file).replace_extension(".variants");
}

}  // namespace

std::string shipped_name(const Path& file) {
    if (!is_shipped(file)) {
        return {};
    }
    return std::filesystem::absolute(file).lexically_normal().parent_path().filename().string() +
           (file.filename() == "game.toml" ? "" : "/" + file.stem().string());
}

std::string name_before_copy(std::string name, const Path& file) {
    if (const std::string suffix = " (" + file.stem().string() + ")"; name.ends_with(suffix)) {
        name.resize(name.size() - suffix.size());
    }
    return name;
}

void save_game(const std::string& source, const Path& destination, const Game& wanted,
               std::vector<PlanFile> files) {
    const Path file = std::filesystem::absolute(locate_game(source, {}));
    const Path folder = std::filesystem::absolute(destination).parent_path();
    if (is_shipped(destination)) {
        throw InputError("the shipped games stay as they are; save yours in another folder");
    }
    if (!std::filesystem::is_directory(folder)) {
        throw IoError(
            fmt::format("cannot write {}: there is no such folder", destination.string()));
    }
    std::error_code ignored;
    const bool in_place = std::filesystem::equivalent(file, destination, ignored);
    std::string text = is_shipped(file) ? heading_of(shipped_name(file), {})
                                        : moved(read_text_file(file), file.parent_path(), folder);
    if (!in_place) {
        text =
            set_value(text, {"name"}, toml_quoted(name_for_copy(wanted.name, file, destination)));
    }
    if (std::filesystem::exists(destination) && inherits_from(text, folder, destination)) {
        throw InputError(fmt::format("this game inherits from {}, so it cannot take its place",
                                     destination.string()));
    }
    check_output(destination, FileKind::game);
    write_edited_plans(wanted, files, in_place);
    located(file.string(), [&] {
        write_game(text, std::filesystem::absolute(destination), wanted, files,
                   has_windows_line_ends(file));
    });
}

ImportRules save_import_map(const Path& game_file, const LetterMap& map) {
    std::string text = read_text_file(game_file);
    for (const auto& [name, meaning] : map) {
        const Node root = parse_document(text, game_file.string());
        const Node* rules = root.find("import");
        const Node* old = rules != nullptr ? rules->find("map") : nullptr;
        if (old == nullptr || old->type == Node::Type::table) {
            text = set_value(text, {"import", "map", name}, toml_quoted(meaning));
            continue;
        }
        std::string list = "[\n";
        for (const Node* entry : old->entries()) {
            list += fmt::format("  {},\n", toml_quoted(entry->text()));
        }
        list += fmt::format("  {},\n]", toml_quoted(fmt::format("{}={}", name, meaning)));
        text = replace_value(text, *old, list);
    }
    ImportRules rules = parse_game(text, game_file.string(), game_file.parent_path()).import_rules;
    write_file(game_file,
               has_windows_line_ends(game_file) ? replace_all(text, "\n", "\r\n") : text);
    return rules;
}

void save_derived_game(const std::string& source, const Path& destination, const Game& wanted) {
    const Path file = std::filesystem::absolute(locate_game(source, {}));
    write_game(
        heading_of(is_shipped(file) ? shipped_name(file) : file.generic_string(), wanted.name),
        destination, wanted, {}, false);
}

void check_variant_name(const std::string& name) {
    const bool has_control =
        std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; });
    if (name.empty() || name.size() > longest_variant_name || name.starts_with('.') ||
        has_control || name.find_first_of("/\\") != std::string::npos) {
        throw InputError(fmt::format(
            "a variant's name is also its file's: give 1 to {} letters, with no / or \\ and no "
            "dot at the start",
            longest_variant_name));
    }
}

Path variant_file(const Path& game_file, const std::string& name) {
    return variants_folder(game_file) / (name + ".toml");
}

std::vector<Variant> load_variants(const Path& game_file, std::vector<std::string>& problems) {
    std::vector<Variant> variants;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(variants_folder(game_file), ignored)) {
        if (entry.path().extension() != ".toml") {
            continue;
        }
        try {
            variants.push_back({entry.path().stem().string(),
                                std::make_shared<const Game>(load_game(entry.path().string()))});
        } catch (const std::runtime_error& error) {
            problems.emplace_back(error.what());
        }
    }
    std::ranges::sort(variants, {}, &Variant::name);
    return variants;
}

void save_variant(const Path& earlier_game_file, const Path& game_file, const Variant& variant) {
    const Path earlier = variant_file(earlier_game_file, variant.name);
    const Path file = variant_file(game_file, variant.name);
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) {
        throw IoError(
            fmt::format("cannot make {}: {}", file.parent_path().string(), error.message()));
    }
    const std::string base = "../" + game_file.filename().generic_string();
    const std::string name =
        fmt::format("{}: {}", load_game(game_file.string()).name, variant.name);
    located(file.string(), [&] {
        std::string text = heading_of(base, name);
        if (std::filesystem::exists(earlier)) {
            text = without_inherited_numbers(
                moved(read_text_file(earlier), earlier.parent_path(), file.parent_path()));
            if (earlier != file) {
                text = set_value(set_value(text, {"base"}, toml_quoted(base)), {"name"},
                                 toml_quoted(name));
            }
        }
        write_game(text, file, *variant.game, {}, has_windows_line_ends(earlier));
    });
}

}  // namespace aislelab
